import { html } from './html.js';
/** @import {Prospect} from 'protocol' */

/** A chance as a percentage, never rounded to 0% or 100% unless it is exactly that. @param {number} chance from 0 to 1 */
export function percent(chance) {
  const whole = Math.round(chance * 100);
  return whole === 0 && chance > 0 ? '<1%' : whole === 100 && chance < 1 ? '>99%' : `${whole}%`;
}

/** One row of the "odds" query: a chance as a bar, or an expected amount. @param {{prospect: Prospect, label?: string}} props */
export function Chance({ prospect: { name, label: own, chance = 0, mean, fraction }, label = own }) {
  return html`
    <div class="chance ${name === 'works' || name === 'destroyed' ? '' : 'risk'}" title=${fraction ? `Exactly ${fraction}` : 'An estimate'}>
      <span>${label}</span><b>${!fraction && '≈ '}${mean === undefined ? percent(chance) : mean.toFixed(1)}</b>
      ${mean === undefined && html`<i style=${{ '--share': chance }} />`}
    </div>`;
}
