import { useState } from 'preact/hooks';
import { Button } from '../ui/controls.js';
import { html, stylesheet } from '../ui/html.js';
import { Tabs } from '../ui/tabs.js';
import { MatchList } from './match-list.js';
import { NewMatch } from './new-match.js';

await stylesheet(import.meta.resolve('./lobby.css'));

export default function LobbyPage() {
  const [creating, setCreating] = useState(false);
  return html`
    <div class="stack loose">
      <div class="row"><${Button} kind="primary large" icon="link" onClick=${() => setCreating(true)}>Invite a friend<//></div>
      <div class="columns">
        <${Matches} title="Your matches" mine />
        <${Matches} title="On this server" />
      </div>
    </div>
    ${creating && html`<${NewMatch} onClose=${() => setCreating(false)} />`}`;
}

/** @param {{title: string, mine?: boolean}} props */
const Matches = ({ title, mine }) => html`
  <section class="card stack tight" aria-label=${title}>
    <h2>${title}</h2>
    <${Tabs} label=${title} tabs=${[
      { id: 'now', title: 'Open and live', content: html`<${MatchList} filter=${{ mine }} empty=${mine ? 'You have no match under way.' : 'No table is open just now.'} />` },
      { id: 'over', title: 'Finished', content: html`<${MatchList} filter=${{ mine, status: 'MATCH_STATUS_FINISHED' }} empty="None has finished yet." />` },
    ]} />
  </section>`;
