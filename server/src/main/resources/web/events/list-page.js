// The tournaments of this server.
import { useState } from 'preact/hooks';
import { useReply, useSession } from '../net/session.js';
import { Badge, Button, Problem } from '../ui/controls.js';
import { html, stylesheet } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { describe, eventLink, isOver, isRegistering, moment, progress } from './words.js';

/** @import {ListTournaments} from 'protocol' */

stylesheet(import.meta.resolve('./events.css'));

const REFRESH_MS = 10_000;

export default function ListPage() {
  const organises = useSession().welcome.roles?.some((role) => role !== 'ROLE_JUDGE');
  return html`
    <div class="stack loose">
      <div class="row spread">
        <div><h1>Tournaments</h1><p class="muted">The server pairs each round, starts the matches and keeps the standings.</p></div>
        ${organises
          ? html`<a class="button primary" href="#new-event"><${Icon} name="plus" />New tournament</a>`
          : html`<small>To run one, ask an administrator to make your account an organiser.</small>`}
      </div>
      <div class="columns">
        <section class="card stack"><h2>Yours</h2><ul class="plain event-list"><${Page} filter=${{ mine: true }} empty="Those that you enter or organise will be listed here." /></ul></section>
        <section class="card stack"><h2>On this server</h2><ul class="plain event-list"><${Page} filter=${{}} empty="There is none yet. An organiser may also send you a link to an unlisted one." /></ul></section>
      </div>
    </div>`;
}

/** @param {{filter: ListTournaments, empty: string}} props */
function Page({ filter, empty }) {
  const [more, setMore] = useState(false);
  const { reply, problem } = useReply({ tournament: { list: filter } }, { every: REFRESH_MS });
  const { tournaments = [], nextPageToken: pageToken } = reply?.tournaments ?? {};
  return html`
    ${tournaments.length === 0 && html`<li class="muted">${reply && empty}<${Problem} problem=${problem} /></li>`}
    ${tournaments.map((info) => html`
      <li key=${info.tournamentId}>
        <a href=${eventLink(info.tournamentId)}>
          <span class="grow">
            <b><bdi>${info.plan?.name}</bdi></b><br />
            <small>${describe(info)}${isRegistering(info) && info.plan?.startsMillis && ` · starts ${moment(info.plan.startsMillis)}`}</small>
          </span>
          <${Badge} kind=${!isOver(info) && 'good'}>${progress(info)}<//>
        </a>
      </li>`)}
    ${pageToken && (more
      ? html`<${Page} filter=${{ ...filter, pageToken }} empty="" />`
      : html`<li><${Button} kind="quiet" onClick=${() => setMore(true)}>Show more<//></li>`)}`;
}
