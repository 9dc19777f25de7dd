import { useReply, useSession } from '../net/session.js';
import { Button } from '../ui/controls.js';
import { confirmed } from '../ui/dialog.js';
import { html } from '../ui/html.js';
import { Judging } from './judging.js';

const CHECK_MS = 3000;

/** The ways to end a match whose history is damaged, and which therefore cannot be watched. @param {{address: string}} props */
export function EndDamaged({ address }) {
  const { request } = useSession();
  const { reply, reload } = useReply({ describe: { matchId: address } }, { every: CHECK_MS });
  const info = reply?.match;
  if (info?.result) return html`<p role="status">${info.result.reason}</p>`;
  if (info?.status !== 'MATCH_STATUS_HALTED') return null;
  const concede = async () => {
    if (await confirmed('Concede this match?', 'Concede')) await request({ play: { matchId: address, command: { concede: {} } } }).then(reload);
  };
  return info.yourSeat === undefined
    ? html`<${Judging} game=${{ info, live: { address } }} />`
    : html`<${Button} kind="danger" icon="flag" onClick=${concede}>Concede<//>`;
}
