// The name that other players see. A guest is given one, and may change it wherever it is about to be used.
import { amend } from '../net/identity.js';
import { useSession } from '../net/session.js';
import { Field, Form } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { toast } from '../ui/toast.js';

/** A form field for the display name. {@link useRename} reads it. */
export const NameField = () =>
  html`<${Field} label="Your name" name="display-name" required autocomplete="nickname" defaultValue=${useSession().welcome.name} />`;

export function NameForm() {
  const rename = useRename();
  return html`
    <${Form} kind="" submit="Change my name" onSubmit=${(/** @type {Record<string, string>} */ values) => rename(values).then(() => toast('Your next matches will use it.'))}>
      <${NameField} />
    <//>`;
}

/** @returns {(values: Record<string, string>) => Promise<void>} */
export function useRename() {
  const { welcome, request } = useSession();
  return async ({ 'display-name': rename = welcome.name }) => {
    if (rename !== welcome.name) amend({ name: (await request({ account: { rename } })).account?.name });
  };
}
