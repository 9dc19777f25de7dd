import { useSession } from '../net/session.js';
import { Badge, Field, Form } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { html } from '../ui/html.js';
import { saveAsking } from './saving.js';
/** @import {SavedDocument} from 'protocol' */

/**
 * A saved document as the server understands it, with what its owner may correct.
 * @param {{saved: SavedDocument, onSaved: () => void, onClose: () => void}} props
 */
export function SavedDialog({ saved: { name = '', ruleset, title, digest, corrections = [], facts = [] }, onSaved, onClose }) {
  const { request } = useSession();
  /** @param {Record<string, string>} values */
  async function save({ 'saved-as': renamed, ...values }) {
    const changed = corrections.filter((each) => values[each.name ?? ''] !== each.preset).map((each) => [each.name, values[each.name ?? '']]);
    if (changed.length > 0 || renamed !== name) {
      const kept = await saveAsking(request, { name: renamed, ruleset, document: { name, saved: true }, corrections: Object.fromEntries(changed), onlyReplacing: digest });
      if (!kept) return;
      if (renamed !== name && kept.name !== name) await request({ documents: { delete: name } });
      onSaved();
    }
    onClose();
  }
  const listed = (/** @type {string} */ kind) => facts.filter((fact) => fact.name === kind).map(({ value = '' }) => value);
  const [units, enforced, lacking] = ['unit', 'enforced', 'not-enforced'].map(listed);
  const badges = (/** @type {string[]} */ names) => html`<p class="row tags">${names.map((each) => html`<${Badge}>${each}<//>`)}</p>`;
  return html`
    <${Dialog} wide title=${title} onClose=${onClose}>
      <${Form} submit="Done" onSubmit=${save}>
        <${Field} label="Saved as" name="saved-as" required maxlength="100" defaultValue=${name} />
        ${units.length > 0 && html`
          <section class="stack tight" aria-label="Not enforced">
            <h3>${lacking.length === 0 ? 'Everything in this army is enforced' : `Not enforced (${lacking.length})`}</h3>
            ${lacking.length > 0 && html`<small>These do nothing in play. Both players see the list, and can agree adjustments for them.</small>${badges(lacking)}`}
          </section>
          <details><summary>Enforced rules (${enforced.length})</summary>${badges(enforced)}</details>
          <details open>
            <summary>Units</summary>
            <ul class="plain stack tight muster">${units.map((line) => html`<li><b>${line.split(': ')[0]}</b> <small>${line.split(': ').slice(1).join(': ')}</small></li>`)}</ul>
          </details>`}
        ${corrections.length > 0 && html`
          <details>
            <summary>Correct the base sizes</summary>
            <div class="pairs">
              ${corrections.map((each) => html`<${Field} label=${each.description ?? each.name} name=${each.name} required defaultValue=${each.preset} />`)}
            </div>
            <small>A corrected army is kept as a plain army file, in place of the file that you brought.</small>
          </details>`}
      <//>
    <//>`;
}
