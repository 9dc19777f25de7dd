// Warns a guest who has something to lose.
import { useState } from 'preact/hooks';
import { useMessages, useReply, useSession } from '../net/session.js';
import { Button } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';

const DISMISSED = 'warptable.guest-notice-dismissed';

export const GUEST_WARNING = 'Only this browser knows you, and Safari forgets after a week away.';

/** @param {{page: string}} props */
export function GuestNotice({ page }) {
  const { playerId = '' } = useSession().welcome;
  const [dismissed, setDismissed] = useState(localStorage.getItem(DISMISSED) === playerId);
  const { reply, reload } = useReply(!dismissed && { account: {} }, { version: page });
  const owns = reply?.account?.guestOwnsSomething;
  useMessages(({ documents }) => !owns && documents?.saved && reload());
  function dismiss() {
    localStorage.setItem(DISMISSED, playerId);
    setDismissed(true);
  }
  return owns && html`
    <aside class="notice" aria-label="Keep your things">
      <${Icon} name="info" />
      <p>${GUEST_WARNING} <a href="#account">Create an account</a> to keep your things.</p>
      <${Button} kind="small quiet" icon="close" label="Hide this notice" onClick=${dismiss} />
    </aside>`;
}
