// Options as buttons, the form for the one that is chosen, and the reasons for those that are missing.
import { useState } from 'preact/hooks';
import { Button, Form } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { isPlaying, useQuery } from './game.js';
import { ParameterControl } from './parameters.js';
/** @import {ComponentChildren} from 'preact' */
/** @import {Option} from 'protocol' */
/** @import {Draft} from './draft.js' */
/** @import {Game} from './game.js' */

/** @typedef {(id: number) => ComponentChildren} NameOf */

/**
 * An option with no parameters is sent at once, and any other opens its form.
 * @param {{options: Option[], draft: Draft, intervention?: boolean, note?: (option: Option) => ComponentChildren}} props
 */
export function OptionList({ options, draft, intervention = false, note }) {
  /** @param {Option} option */
  const take = (option) => (option.parameters ? (intervention ? draft.intervene : draft.choose)(option) : draft.send(option, {}, intervention));
  return html`
    <div class="options">
      ${options.map((option) => html`
        <${Button} key=${option.id} kind="option" data-option=${option.id} onClick=${() => take(option)}>
          <span class="grow">${option.label}${note?.(option)}</span>${option.parameters && html`<${Icon} name="forward" />`}
        <//>`)}
    </div>`;
}

/** @param {{draft: Draft, nameOf: NameOf, submit?: string, back?: boolean, children?: ComponentChildren}} props */
export const DraftForm = ({ draft, nameOf, submit = 'Confirm', back = true, children }) => html`
  <${Form} key=${draft.option?.id} submit=${submit} onSubmit=${draft.submit}
    actions=${back && html`<${Button} kind="quiet" onClick=${draft.clear}>Back<//>`}>
    <h3 class="chosen">${draft.option?.label}</h3>
    ${draft.option?.parameters?.map((parameter) => html`
      <${ParameterControl} key=${parameter.name} parameter=${parameter} draft=${draft} nameOf=${nameOf} />`)}
    ${children}
  <//>`;

/** Asked for only when it is opened. @param {{game: Game, nameOf: NameOf}} props */
export function WhyNot({ game, nameOf }) {
  const [open, setOpen] = useState(false);
  const { report } = useQuery(game, open && { kind: 'why-not' });
  return html`
    <details class="why-not" onToggle=${(/** @type {{currentTarget: HTMLDetailsElement}} */ event) => setOpen(event.currentTarget.open)}>
      <summary>What is not available, and why</summary>
      <ul class="plain stack tight">
        ${report && (report.facts?.map(({ subject, name, value }) => html`
          <li><b>${name}</b>${subject && html` <span class="muted">${nameOf(subject)}</span>`}<br />${value}</li>`)
          ?? html`<li class="muted">Nothing is ruled out here.</li>`)}
      </ul>
    </details>`;
}

/** What this seat may do whoever's decision it is. @param {Game} game @returns {Option[]} */
export const useInterventions = (game) => useQuery(game, isPlaying(game) && { kind: 'interventions' }).report?.options ?? [];
