// A control for each kind of parameter.
import { useState } from 'preact/hooks';
import { Button, Check, Field, Select } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { capitalised } from '../ui/words.js';
/** @import {ComponentChildren} from 'preact' */
/** @import {Parameter} from 'protocol' */
/** @import {Draft} from './draft.js' */

/** @typedef {{parameter: Parameter, draft: Draft, nameOf: (id: number) => ComponentChildren}} Props */

/** Numbered choices that are alike, such as ten models' weapons, share one control. @param {Omit<Props, 'parameter'> & {omit?: string}} props */
export function Parameters({ draft, nameOf, omit }) {
  const [singly, setSingly] = useState(false);
  const parameters = draft.option?.parameters?.filter(({ name }) => name !== omit) ?? [];
  const stem = (/** @type {Parameter} */ { label = '' }) => label.replace(/ \d+$/, '');
  /** @type {Map<string | undefined, Parameter[]>} */
  const groups = new Map();
  for (const parameter of parameters) {
    const key = parameter.choice && !singly ? JSON.stringify([stem(parameter), parameter.choice]) : parameter.name;
    groups.set(key, [...(groups.get(key) ?? []), parameter]);
  }
  return html`
    ${[...groups.values()].map((alike) => html`
      <${ParameterControl} key=${alike[0].name} draft=${draft} nameOf=${nameOf} alike=${alike}
        parameter=${alike.length > 1 ? { ...alike[0], label: `${alike.length} × ${stem(alike[0])}` } : alike[0]} />`)}
    ${groups.size < parameters.length && html`<${Button} kind="quiet small" onClick=${() => setSingly(true)}>Choose for each separately<//>`}`;
}

/** @param {Props & {alike?: Parameter[]}} props */
export function ParameterControl(props) {
  const { parameter, draft, alike = [parameter] } = props;
  const { name = '', label = name, number, choice, entities, placement, text } = parameter;
  const value = draft.valueOf(parameter);
  if (entities) return html`<${Candidates} ...${props} />`;
  if (placement) return html`<p class="muted"><${Icon} name="move" /> Choose the place on the map.</p>`;
  if (choice) {
    return html`<${Select} label=${label} options=${(choice.choices ?? []).map((id) => ({ id, title: capitalised(id) }))} value=${value.choice}
      onChange=${(/** @type {string} */ id) => draft.set(Object.fromEntries(alike.map((each) => [each.name, { choice: id }])))} />`;
  }
  /** @param {{currentTarget: HTMLInputElement}} event */
  function typed({ currentTarget: input }) {
    if (!number) draft.set({ [name]: { text: input.value } });
    else if (input.validity.valid) draft.set({ [name]: { number: input.valueAsNumber } });
  }
  if (number) {
    const { min = 0, max = 0 } = number;
    return html`<${Field} label="${label} (${min} to ${max})" type="number" required min=${min} max=${max} value=${value.number} onInput=${typed} />`;
  }
  return text && html`
    <${Field} label=${label}>
      <${text.multiline ? 'textarea' : 'input'} rows="10" maxlength=${text.maxLength} value=${value.text} onInput=${typed} />
    <//>`;
}

/** @param {Props} props */
function Candidates({ parameter, draft, nameOf }) {
  const { name, label = name, entities: { candidates = [], min = 0, max = 0, needs } = {} } = parameter;
  const ids = draft.valueOf(parameter).entities?.ids ?? [];
  const single = min === 1 && max === 1;
  const aside = min === 0 && (draft.option?.parameters?.length ?? 0) > 1;
  const list = html`
    <fieldset>
      <legend class=${aside ? 'unseen' : ''}>${single || min === 0 ? label : `${label} (choose ${min === max ? min : `${min} to ${max}`})`}</legend>
      <div class="candidates">
        ${candidates.map((id, i) => html`
          <${Check} key=${id} type=${single ? 'radio' : 'checkbox'} name=${name} checked=${ids.includes(id)} onChange=${() => draft.pick(id, parameter)}>
            ${ids.length > 1 && ids.includes(id) && html`<span class="badge">${ids.indexOf(id) + 1}</span> `}${nameOf(id)}
            ${needs?.byCandidate && html` <small>needs ${needs.number} ${needs.byCandidate[i]}</small>`}
          <//>`)}
      </div>
    </fieldset>`;
  return aside ? html`<details class="why-not" open=${ids.length > 0 || undefined}><summary>${label}</summary>${list}</details>` : list;
}
