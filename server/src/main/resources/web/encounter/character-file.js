import { bytesOf } from '../net/files.js';
import { useReply, useSession } from '../net/session.js';
import { ParameterControl } from '../match/parameters.js';
import { Select } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { toastProblem } from '../ui/toast.js';
/** @import {Document, Parameter} from 'protocol' */
/** @import {Encounter} from './encounter-screen.js' */

/** @param {Document} [file] */
export const textOf = (file) => new TextDecoder().decode(bytesOf(file?.content ?? ''));

/**
 * A parameter that takes a character's file: one of the game master's saved ones, or pasted text.
 * @param {{encounter: Encounter, parameter: Parameter}} props
 */
export function CharacterFile({ encounter: { game, draft, nameOf }, parameter }) {
  const { request } = useSession();
  const ruleset = game.info.setup?.ruleset;
  const saved = useReply({ documents: {} }).reply?.documents?.saved?.filter((each) => each.ruleset === ruleset) ?? [];
  /** @param {string} name */
  async function take(name) {
    const form = name ? (await request({ documents: { form: { ruleset, document: { name, saved: true } } } })).documents?.form : {};
    if (form?.problems) throw new Error(form.problems[0].text);
    draft.set({ file: { text: textOf(form?.file) } });
  }
  return html`
    <details class="whole" open=${draft.option?.id === 'rewrite'}>
      <summary>${parameter.label}</summary>
      <div class="stack tight">
        ${saved.length > 0 && html`
          <${Select} label="One of yours" options=${[{ id: '', title: 'None' }, ...saved.map(({ name }) => ({ id: name }))]}
            onChange=${(/** @type {string} */ name) => take(name).catch(toastProblem)} />`}
        <${ParameterControl} parameter=${{ ...parameter, label: 'Its text' }} draft=${draft} nameOf=${nameOf} />
      </div>
    </details>`;
}
