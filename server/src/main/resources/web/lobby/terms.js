// The controls for a match's clocks and audience.
import { useState } from 'preact/hooks';
import { Field, Select } from '../ui/controls.js';
import { html } from '../ui/html.js';
/** @import {TimeControl} from 'protocol' */

const CUSTOM = 'custom';
const PRESETS = [
  { id: '', title: 'Untimed' },
  { id: '20', title: '20 minutes each' },
  { id: '45', title: '45 minutes each' },
  { id: '90', title: '90 minutes each' },
  { id: CUSTOM, title: 'Set every clock…' },
];
const PARTS = [
  { name: 'bankSeconds', label: 'Minutes for each player', unit: 60, placeholder: '0' },
  { name: 'incrementSeconds', label: 'Seconds added for each answer', unit: 1, placeholder: '0' },
  { name: 'graceSeconds', label: 'Free seconds for each decision', unit: 1, placeholder: '5', min: 1 },
  { name: 'reactionSeconds', label: 'Seconds for each reaction', unit: 1, placeholder: '30', min: 1 },
  { name: 'absenceSeconds', label: 'Minutes away before a forfeit', unit: 60, placeholder: 'never' },
];

/** Form fields for the clocks. {@link timeOf} reads them. @param {{preset?: string}} props Minutes each, from the presets. */
export function ClockFields({ preset = '' }) {
  const [clock, setClock] = useState(preset);
  return html`
    <${Select} label="Clock" name="clock" options=${PRESETS} value=${clock} onChange=${setClock} />
    ${clock === CUSTOM && html`
      <div class="pairs">
        ${PARTS.map(({ name, label, placeholder, min = 0 }) => html`<${Field} label=${label} name=${name} type="number" min=${min} step="any" placeholder=${placeholder} />`)}
      </div>`}`;
}

/** @param {Record<string, string>} values @returns {TimeControl | undefined} */
export function timeOf(values) {
  if (values.clock !== CUSTOM) return values.clock ? { bankSeconds: Number(values.clock) * 60 } : undefined;
  const given = PARTS.map(({ name, unit }) => [name, Math.round(Number(values[name]) * unit)]).filter(([, seconds]) => seconds);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
