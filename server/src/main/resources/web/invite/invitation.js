// Links for other people, which lead to the server's public address.
import { useSession } from '../net/session.js';
import { Copyable } from '../ui/controls.js';
import { html, stylesheet } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
/** @import {MatchInfo, Welcome} from 'protocol' */

stylesheet(import.meta.resolve('./invitation.css'));

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const HOME_NETWORK = /^(10(\.\d+){3}|192\.168(\.\d+){2}|172\.(1[6-9]|2\d|3[01])(\.\d+){2}|.+\.local)$/;

/** @param {Welcome} welcome @param {string} hash such as "#match=ID" */
export const publicLink = ({ publicUrl }, hash) => new URL(hash, publicUrl ?? location.href);

/** A link to copy, with a note if it works only on this computer or network. @param {{label: string, hash: string}} props */
export function SharedLink({ label, hash }) {
  const link = publicLink(useSession().welcome, hash);
  return html`
    <div class="stack tight">
      <${Copyable} label=${label} text=${link.href} />
      ${HOME_NETWORK.test(link.hostname) && html`<small>It works for anyone on the same network as the server.</small>`}
      ${LOOPBACK.test(link.hostname) && html`<${Local} port=${location.port || '80'} />`}
    </div>`;
}

/** The link that brings someone to a match. @param {{info: MatchInfo, address?: string}} props */
export const Invitation = ({ info, address = info.matchId }) =>
  html`<${SharedLink} label="Link to this match" hash="#match=${info.invitation ?? address}" />`;

/** @param {{port: string}} props */
const Local = ({ port }) => html`
  <details class="local-link">
    <summary><${Icon} name="warning" /> This link works only on this computer. <u>How to reach a friend</u></summary>
    <div class="stack tight">
      <p>Stop the server and start it in one of these ways. The match is kept, and its link will then be one that you can send.</p>
      <h4>On the same network</h4>
      <pre>./warptable serve --host 0.0.0.0 --public-url http://YOUR-ADDRESS:${port}</pre>
      <small>With <code>--host 0.0.0.0</code> alone, it prints this computer's addresses.</small>
      <h4>Over the internet</h4>
      <p>Point a tunnel at port ${port}, and give its address:</p>
      <pre>./warptable serve --public-url https://YOUR-TUNNEL</pre>
      <h4>On this computer</h4>
      <p>Open the link in a private window, which plays as another guest.</p>
    </div>
  </details>`;
