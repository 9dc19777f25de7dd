// The list of entrants, where judges also check players in and review their army lists.
import { useState } from 'preact/hooks';
import { SharedLink } from '../invite/invitation.js';
import { Badge, Button } from '../ui/controls.js';
import { Dialog, confirmed } from '../ui/dialog.js';
import { html } from '../ui/html.js';
import { Table } from '../ui/table.js';
import { toast } from '../ui/toast.js';
import { capitalised } from '../ui/words.js';
import { AddPlayers, ExportLinks, detailColumns } from './add-players.js';
import { DetailsForm } from './entry.js';
import { Flags, ListButton, ListForm } from './lists.js';
import { Paged } from './parts.js';
import { eventLink, isOver, takesEntrants } from './words.js';

/** @import {ChangeEntrant, Entrant, Rows, ServerMessage} from 'protocol' */
/** @import {Event} from './follow.js' */

/** @param {{event: Event}} props */
export function Entrants({ event }) {
  const { info } = event;
  const [managed, manage] = useState(0);
  const staff = info.mayJudge && !isOver(info);
  /** @param {Entrant[]} rows */
  const columns = (rows) => [
    { title: 'Name', cell: (/** @type {Entrant} */ { details, username, bot }) => html`<b><bdi>${details?.name}</bdi></b> ${username && html`<small>@${username}</small>`} ${info.plan?.rated && !username && html`<${Badge}>No account: not rated<//>`} ${bot && html`<${Badge} icon="bot">Bot<//>`}` },
    ...detailColumns(rows),
    rows.some(({ listStatus }) => listStatus) && { title: 'List', cell: (/** @type {Entrant} */ entrant) => html`<${ListButton} key=${entrant.number} event=${event} entrant=${entrant} />` },
    { title: 'Status', cell: (/** @type {Entrant} */ { missing, hasPlayed }) => html`<${Badge} kind=${missing ? 'bad' : 'good'}>${capitalised(missing ?? (hasPlayed ? 'in' : 'ready'))}<//>` },
    staff && {
      title: '',
      numeric: true,
      cell: (/** @type {Entrant} */ { number = 0, checkedIn, hasPlayed }) => html`
        ${info.plan?.checkIn && !hasPlayed && html`
          <${Button} kind="small ${checkedIn ? 'quiet' : ''}" onClick=${() => event.ask({ changeEntrant: { entrant: number, checkedIn: !checkedIn } })}>${checkedIn ? 'Undo check-in' : 'Check in'}<//> `}
        <${Button} kind="small" onClick=${() => manage(number)}>Manage<//>`,
    },
  ].filter(Boolean);
  const tools = html`${info.mayOrganise && takesEntrants(info) && info.rounds && html`<${AddPlayers} event=${event} kind="small" />`}<${ExportLinks} event=${event} />`;
  return html`
    <div class="stack">
      ${staff && html`<${Flags} event=${event} />`}
      <${Paged} key="list" event=${event} request=${(/** @type {Rows} */ entrants) => ({ entrants })} tools=${tools}>
        ${(/** @type {ServerMessage} */ { entrants: { entrants = [] } = {} }) => html`
          <${Table} label="Players" columns=${columns(entrants)} rows=${entrants} empty="Nobody yet." marked=${(/** @type {Entrant} */ { number }) => number === info.you?.number} />
          ${entrants.filter(({ number }) => number === managed).map((entrant) => html`<${Manage} event=${event} entrant=${entrant} onClose=${() => manage(0)} />`)}`}
      <//>
    </div>`;
}

/** @param {{event: Event, entrant: Entrant, onClose: () => void}} props */
function Manage({ event, entrant, onClose }) {
  const { number, details: { name = '' } = {}, dropped, hasPlayed, invitation, claimed } = entrant;
  const change = (/** @type {ChangeEntrant} */ changed) => event.ask({ changeEntrant: { entrant: number, ...changed } });
  const relink = async () => (await confirmed(`Make the old link of ${name} stop working?`, 'Make a new link')) && change({ newInvitation: true }).then(() => toast('This is the new link.'));
  const remove = async () => (await confirmed(`Remove ${name}?`, 'Remove')) && event.ask({ removeEntrant: { entrant: number } }).then(onClose);
  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      <div class="stack">
        ${invitation && html`
          <p class="muted">${claimed ? 'Opening this link on another device moves the entry there, with any match in play.' : 'Nobody has opened this link yet.'}</p>
          <${SharedLink} label="Link for ${name}" hash=${eventLink(invitation)} />`}
        <div class="row">
          ${event.info.mayOrganise && html`<${Button} icon="link" onClick=${relink}>New link<//>`}
          <${Button} kind=${dropped ? '' : 'danger'} onClick=${() => change({ dropped: !dropped }).then(onClose)}>${dropped ? 'Reinstate' : 'Drop from later rounds'}<//>
          ${!hasPlayed && event.info.mayOrganise && html`<${Button} kind="danger" onClick=${remove}>Remove<//>`}
        </div>
        <details>
          <summary>Name, club and seed</summary>
          <${DetailsForm} event=${event} entrant=${entrant} staff onDone=${onClose} />
        </details>
        ${event.info.mayOrganise && html`<details><summary>Submit a list for them</summary><${ListForm} event=${event} entrant=${number} onDone=${onClose} /></details>`}
      </div>
    <//>`;
}
