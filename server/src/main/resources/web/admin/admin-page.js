// What an administrator sees: the server, every unfinished match, and the players.
import { MatchList } from '../lobby/match-list.js';
import { useReply } from '../net/session.js';
import { Empty, Loading } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Table } from '../ui/table.js';
import { Tabs } from '../ui/tabs.js';
import { counted } from '../ui/words.js';
import { Players } from './players.js';
/** @import {ServerInfo} from 'protocol' */

const REFRESH_MS = 5000;

/** @type {Parameters<typeof Table<ServerInfo>>[0]['columns']} */
const SERVER_COLUMNS = [
  { title: 'Address', cell: ({ address }) => address },
  { title: 'Matches and tournaments', numeric: true, cell: ({ owns }) => Number(owns ?? 0) },
];

export default function AdminPage() {
  const { reply, problem } = useReply({ administration: {} }, { every: REFRESH_MS });
  if (problem) return html`<${Empty} title="Administration"><p>${problem.message}</p><//>`;
  if (!reply) return html`<${Loading} />`;
  const { playerCount = 0, unfinishedMatches = 0, servers = [] } = reply.administration ?? {};
  const matches = html`
    <p class="muted">Those by invitation too. Open one to pause or end it.</p>
    <${MatchList} filter=${{ unlisted: true }} empty="No match is open or in play." />`;
  const tabs = [
    { id: 'matches', title: 'Live matches', content: html`<div class="stack">${matches}</div>` },
    { id: 'players', title: 'Players', content: html`<${Players} />` },
    { id: 'accounts', title: 'Accounts', content: html`<${Players} only="PLAYER_KIND_ACCOUNT" />` },
    { id: 'bans', title: 'Bans', content: html`<${Players} only="PLAYER_KIND_BANNED" />` },
    ...(servers.length ? [{ id: 'servers', title: 'Servers', content: html`<${Table} label="Servers" columns=${SERVER_COLUMNS} rows=${servers} />` }] : []),
  ];
  const totals = [counted(Number(playerCount), 'player'), `${unfinishedMatches} unfinished ${Number(unfinishedMatches) === 1 ? 'match' : 'matches'}`, counted(servers.length || 1, 'server')];
  return html`
    <div class="stack loose">
      <div><h1>Administration</h1><p class="muted">${totals.join(' · ')}</p></div>
      <section class="card"><${Tabs} label="Administration" tabs=${tabs} /></section>
    </div>`;
}
