// Signing in, with a password or a link, and what then becomes of the guest who was here.
import { useContext, useRef } from 'preact/hooks';
import { copySaved } from '../lobby/saving.js';
import { Connection } from '../net/connection.js';
import { signIn } from '../net/identity.js';
import { sharedToken } from '../net/remembered.js';
import { Session } from '../net/session.js';
import { Form } from '../ui/controls.js';
import { chosen } from '../ui/dialog.js';
import { html } from '../ui/html.js';
import { toast, toastProblem } from '../ui/toast.js';
/** @import {ComponentChildren} from 'preact' */
/** @import {SignedIn} from '../net/session.js' */

const LEAVE = 'Sign in';
const COPY = 'Sign in and copy';

/**
 * Its children are the fields `username` and `password`. It works with no session too.
 * @param {{submit: string, link?: string, onSignedIn?: () => void, actions?: ComponentChildren, children: ComponentChildren}} props
 */
export function SignInForm({ submit, link, onSignedIn, actions, children }) {
  const session = useContext(Session);
  // A mistyped password does not bring the question back.
  const answer = useRef(/** @type {string | undefined} */ (undefined));
  /** @param {Record<string, string>} values */
  async function enter({ username, password }) {
    answer.current ??= session && !session.welcome.username ? await askToLeave(session) : LEAVE;
    if (!answer.current) return;
    const guest = sharedToken();
    const account = await signIn({ link, username, password });
    onSignedIn?.();
    if (answer.current === COPY) copyFromGuest(guest, account).catch(toastProblem);
  }
  return html`<${Form} submit=${submit} onSubmit=${enter} actions=${actions}>${children}<//>`;
}

/** Nothing, if the guest would rather stay. @param {SignedIn} guest */
async function askToLeave({ welcome, request }) {
  const [{ account }, { documents }] = await Promise.all([request({ account: {} }), request({ documents: {} })]);
  if (!account?.guestOwnsSomething) return LEAVE;
  const copyable = Boolean(documents?.saved);
  return chosen('Set this guest aside?', copyable ? [LEAVE, COPY] : [LEAVE], html`
    <p>The matches, armies and entries of <b><bdi>${welcome.name}</bdi></b> do not move to the account, and their clocks keep running. You get them back when you sign out in this browser.</p>
    ${copyable && html`<p>Saved armies and characters can be copied to the account.</p>`}
    <p class="muted">To keep all of it on any device, cancel and create an account for this guest first.</p>`);
}

/** @param {string} token the guest's @param {Connection} account */
async function copyFromGuest(token, account) {
  const guest = new Connection({ token }, { welcomed() {}, dropped() {}, turnedAway: ({ message }) => toastProblem(message) });
  await copySaved(guest.request.bind(guest), account.request.bind(account)).finally(() => guest.close());
  toast('What the guest had saved is now in your account too.');
}
