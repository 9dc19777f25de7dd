// The list of players, with a search.
import { useState } from 'preact/hooks';
import { useReply } from '../net/session.js';
import { Badge, Button, Field, Problem } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Table } from '../ui/table.js';
import { banWords, PlayerDialog, roleName } from './player-dialog.js';
/** @import {PlayerInfo, PlayerKind} from 'protocol' */

/** @param {{only?: PlayerKind}} props */
export function Players({ only }) {
  const [find, setFind] = useState({ text: '', pageToken: '' });
  const [managed, setManaged] = useState('');
  const { reply, problem, reload } = useReply({ administration: { find: { ...find, only } } });
  const { players = [], nextPageToken } = reply?.administration ?? {};
  const chosen = players.find(({ playerId }) => playerId === managed);
  /** @type {Parameters<typeof Table<PlayerInfo>>[0]['columns']} */
  const columns = [
    { title: 'Name', cell: ({ name }) => html`<bdi>${name}</bdi>` },
    { title: 'Account', cell: ({ username, roles = [] }) => html`<span class="row">${username ? `@${username}` : 'Guest'}${roles.map((role) => html`<${Badge} kind="warp">${roleName(role)}<//>`)}</span>` },
    { title: 'Joined', cell: ({ joinedMillis }) => new Date(Number(joinedMillis)).toLocaleDateString() },
    { title: 'Ban', cell: ({ ban }) => ban && html`<${Badge} kind="bad">${banWords(ban)}<//> <bdi>${ban.reason}</bdi>` },
    { title: 'In play', numeric: true, cell: ({ unfinishedMatches = 0 }) => unfinishedMatches },
    { title: '', numeric: true, cell: ({ playerId = '' }) => html`<${Button} kind="small" onClick=${() => setManaged(playerId)}>Manage<//>` },
  ];
  /** @param {{currentTarget: HTMLInputElement}} event */
  const search = ({ currentTarget }) => setFind({ text: currentTarget.value, pageToken: '' });
  return html`
    <div class="stack">
      <${Field} label="Search by name, username or id" type="search" maxlength="40" onInput=${search} />
      <${Problem} problem=${problem} />
      ${reply && html`<${Table} label="Players" columns=${columns} rows=${players} empty="Nobody." />`}
      <div class="row">
        ${find.pageToken && html`<${Button} kind="quiet" onClick=${() => setFind({ ...find, pageToken: '' })}>Newest<//>`}
        ${nextPageToken && html`<${Button} kind="quiet" onClick=${() => setFind({ ...find, pageToken: nextPageToken })}>Older<//>`}
      </div>
      ${chosen && html`<${PlayerDialog} player=${chosen} onChange=${reload} onClose=${() => setManaged('')} />`}
    </div>`;
}
