import { Field, Form } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { html } from '../ui/html.js';
/** @import {DocumentRequest, SavedDocument} from 'protocol' */

/**
 * A saved document as the server understands it, with what its owner may correct.
 * @param {{saved: SavedDocument, ask: (request: DocumentRequest) => Promise<unknown>, onClose: () => void}} props
 */
export function SavedDialog({ saved: { name = '', ruleset, title, corrections = [] }, ask, onClose }) {
  /** @param {Record<string, string>} values */
  async function save({ 'saved-as': typed, ...values }) {
    const renamed = typed.trim();
    const changed = corrections.filter((each) => values[each.name ?? ''] !== each.preset).map((each) => [each.name, values[each.name ?? '']]);
    if (changed.length > 0 || renamed !== name) {
      await ask({ save: { name: renamed, ruleset, document: { name, saved: true }, corrections: Object.fromEntries(changed) } });
    }
    if (renamed !== name) await ask({ delete: name });
    onClose();
  }
  return html`
    <${Dialog} wide title=${title} onClose=${onClose}>
      <${Form} submit="Done" onSubmit=${save}>
        <${Field} label="Saved as" name="saved-as" required maxlength="100" defaultValue=${name} />
        ${corrections.length > 0 && html`
          <details>
            <summary>Corrections</summary>
            <div class="pairs">
              ${corrections.map((each) => html`<${Field} label=${each.description ?? each.name} name=${each.name} type="number" required defaultValue=${each.preset} />`)}
            </div>
          </details>`}
      <//>
    <//>`;
}
