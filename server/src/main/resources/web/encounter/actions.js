// The list of a character's options.
import { useState } from 'preact/hooks';
import { OptionList } from '../match/options.js';
import { Button } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { KINDS } from './verbs.js';
/** @import {Option} from 'protocol' */
/** @import {Draft} from '../match/draft.js' */

const FEW = 6;

/**
 * A few options are simply listed. Many are sorted into kinds, and a default that needs nothing, such as ending the
 * turn, stays in view beneath them.
 * @param {{options: Option[], draft: Draft, intervention?: boolean, hidden?: boolean}} props
 */
export function Actions({ options, draft, intervention, hidden }) {
  const [open, setOpen] = useState('');
  if (hidden) return null;
  if (options.length <= FEW) return html`<${OptionList} options=${options} draft=${draft} intervention=${intervention} />`;
  const usual = intervention || options[0].parameters ? undefined : options[0];
  const of = (/** @type {typeof KINDS[0]} */ kind) => options.filter((option) => option !== usual && KINDS.find(({ takes }) => takes(option)) === kind);
  const kinds = KINDS.filter((kind) => of(kind).length > 0);
  const shown = kinds.find(({ title }) => title === open) ?? kinds[0];
  return html`
    <div class="kinds" role="group" aria-label="Kinds of action">
      ${kinds.map((kind) => html`
        <${Button} key=${kind.title} icon=${kind.icon} aria-pressed=${kind === shown} onClick=${() => setOpen(kind.title)}>${kind.title}<//>`)}
    </div>
    <div class="repertoire ${shown.icon}"><${OptionList} options=${of(shown)} draft=${draft} intervention=${intervention} /></div>
    ${usual && html`<${Button} data-option=${usual.id} icon="check" onClick=${() => draft.send(usual)}>${usual.label}<//>`}`;
}
