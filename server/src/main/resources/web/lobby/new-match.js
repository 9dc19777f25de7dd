import { useState } from 'preact/hooks';
import { useSession } from '../net/session.js';
import { Check, Field, Form, Select } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { html } from '../ui/html.js';
import { BringField, broughtBy } from './bring.js';
import { catalogueOf, matchLink } from './catalogue.js';
import { SettingFields, setupOf } from './setup.js';
import { ClockFields, timeOf } from './terms.js';

/** @param {{ruleset?: string, onClose: () => void}} props */
export function NewMatch({ ruleset: first = 'battle', onClose }) {
  const { welcome, request } = useSession();
  const [ruleset, setRuleset] = useState(first);
  const catalogue = catalogueOf(welcome, ruleset);

  /** @param {Record<string, string>} values @param {HTMLFormElement} form */
  async function create(values, form) {
    const terms = { time: timeOf(values), byInvitation: !values.listed, spectatorDelaySeconds: Number(values.delay) };
    const { match } = await request({
      create: { setup: await setupOf(catalogue, form), document: await broughtBy(form), terms, withoutSeat: Boolean(values.hosting) },
    });
    if (match) location.hash = matchLink(match.matchId);
  }

  return html`
    <${Dialog} title="New match" onClose=${onClose}>
      <${Form} submit="Create the match" kind="primary large" onSubmit=${create}>
        <div class="pairs">
          <${Select} label="Game" value=${ruleset} onChange=${setRuleset} options=${(welcome.rulesets ?? []).map(({ ruleset: id, title }) => ({ id, title }))} />
          ${catalogue.scenarios && html`<${Select} key=${ruleset} label="Scenario" name="scenario" options=${catalogue.scenarios} />`}
        </div>
        <${BringField} key="bring ${ruleset}" catalogue=${catalogue} />
        <${ClockFields} />
        <${Check} name="listed">List it in the lobby, for anyone to join or watch<//>
        <details key="more ${ruleset}">
          <summary>More settings</summary>
          <div class="stack">
            <${SettingFields} catalogue=${catalogue} />
            <${Field} label="Seconds that spectators are kept behind" name="delay" type="number" min="0" placeholder="0" />
            ${welcome.roles?.some((role) => role !== 'ROLE_JUDGE') && html`<${Check} name="hosting">Host it for others, as its judge<//>`}
          </div>
        </details>
      <//>
    <//>`;
}
