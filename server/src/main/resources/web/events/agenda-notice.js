// Tells a player, on any page, that a match or a challenge is waiting for them.
import { useEffect, useState } from 'preact/hooks';
import { matchLink } from '../lobby/catalogue.js';
import { useAttention } from '../match/attention.js';
import { Button } from '../ui/controls.js';
import { html, stylesheet } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { useAgenda } from './follow.js';

stylesheet(import.meta.resolve('./events.css'));

/** @param {{page: string, value: string}} props The route in view. No notice is shown for what that page already shows. */
export function AgendaNotice({ page, value }) {
  const { appointments = [], challenges = [] } = useAgenda().agenda ?? {};
  const [dismissed, setDismissed] = useState(/** @type {(string | undefined)[]} */ ([]));
  useEffect(() => page === 'match' ? setDismissed((old) => [...old, value]) : undefined, [page, value]);
  const ready = page !== 'match' && appointments.find(({ matchId }) => !dismissed.includes(matchId));
  useAttention(ready ? { prompt: `Your match against ${ready.opponent} is ready.`, id: appointments.length } : undefined);
  const [call] = [
    ...appointments
      .filter(({ matchId, fixture }) => matchId !== value && fixture?.tournamentId !== value)
      .map(({ matchId = '', opponent }) => ({ id: matchId, text: html`Your match against <bdi>${opponent}</bdi> is ready.`, href: matchLink(matchId), verb: 'Go to it' })),
    ...challenges
      .filter(({ yours }) => !yours)
      .map(({ challengeId, challengerName }) => ({ id: challengeId, text: html`<bdi>${challengerName}</bdi> challenges you.`, href: '#opponents', verb: 'Answer' })),
  ].filter(({ id }) => !dismissed.includes(id));
  return call && page !== 'opponents' && html`
    <p class="agenda-notice" role="status">
      <${Icon} name="swords" /><span>${call.text}</span><a class="button small primary" href=${call.href}>${call.verb}</a>
      <${Button} kind="small quiet" icon="close" label="Dismiss" onClick=${() => setDismissed([...dismissed, call.id])} />
    </p>`;
}
