// The page that is shown in place of any other when the server refuses this browser's player, or takes no new guest from here.
import { resume } from '../net/identity.js';
import { Button, Problem } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { PasswordField, UsernameField } from './fields.js';
import { SignInForm } from './sign-in.js';

/** @param {{refusal: Error}} props */
export default function TurnedAway({ refusal }) {
  return html`
    <div class="stack loose narrow">
      <${Problem} problem=${refusal} />
      <section class="card stack" aria-label="Sign in">
        <h2>Sign in</h2>
        <${SignInForm} submit="Sign in" actions=${html`<${Button} kind="quiet" onClick=${resume}>Try again without signing in<//>`}>
          <${UsernameField} /><${PasswordField} />
        <//>
      </section>
    </div>`;
}
