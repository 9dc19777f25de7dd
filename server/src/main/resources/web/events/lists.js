// Army lists: submitting one, reading one, and the flags on profiles that differ between lists.
import { useState } from 'preact/hooks';
import { catalogueOf } from '../lobby/catalogue.js';
import { DocumentField, chosenDocument } from '../lobby/document-field.js';
import { download } from '../net/files.js';
import { useSession } from '../net/session.js';
import { Badge, Button, Field, Form, Problem } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { counted, enumWords } from '../ui/words.js';
import { usePart } from './follow.js';
import { isOver } from './words.js';

/** @import {Entrant, ListFlag, ListStatus} from 'protocol' */
/** @import {Event} from './follow.js' */

/** @param {{event: Event, entrant?: number, onDone?: () => void}} props */
export function ListForm({ event, entrant, onDone }) {
  const catalogue = catalogueOf(useSession().welcome, event.info.plan?.setup?.ruleset);
  /** @param {unknown} _ @param {HTMLFormElement} form */
  async function submit(_, form) {
    const document = await chosenDocument(form);
    if (!document.name) throw new Error('Choose an army, or a file of your own.');
    await event.ask({ submitList: { entrant, document } });
    onDone?.();
  }
  return html`<${Form} kind="" submit="Submit the list" onSubmit=${submit}><${DocumentField} catalogue=${catalogue} label="Army list" /><//>`;
}

/** Opens an entrant's list. It shows only the status of a hidden list, and nothing if there is none. @param {{event: Event, entrant: Entrant}} props */
export function ListButton({ event, entrant }) {
  const [open, setOpen] = useState(false);
  const { listStatus, listTitle } = entrant;
  if (!listStatus) return null;
  const kind = { LIST_STATUS_APPROVED: 'good', LIST_STATUS_REJECTED: 'bad' }[/** @type {string} */ (listStatus)];
  return html`
    ${listTitle && html`<${Button} kind="small quiet link" onClick=${() => setOpen(true)}><bdi>${listTitle}</bdi><//> `}
    ${(kind || !entrant.hasPlayed) && html`<${Badge} kind=${kind}>${enumWords(listStatus, 'LIST_STATUS_')}<//>`}
    ${open && html`<${Sheet} event=${event} entrant=${entrant} onClose=${() => setOpen(false)} />`}`;
}

/** @param {{event: Event, entrant: Entrant, onClose: () => void}} props */
function Sheet({ event, entrant: { number, details, listNote, listRevision = 0 }, onClose }) {
  // A verdict names the revision that was opened, so it cannot apply to a list that has replaced it.
  const [expectedListRevision] = useState(listRevision);
  const { reply, problem } = usePart(event, { showList: { entrant: number } });
  const { title, lines = [], document } = reply?.sheet ?? {};
  const staff = event.info.mayJudge && !isOver(event.info);
  const flags = usePart(event, Boolean(staff) && { checkLists: {} }).reply?.flags?.flags ?? [];
  /** @param {ListStatus} listStatus @param {string} [note] */
  const judge = (listStatus, note) => event.ask({ changeEntrant: { entrant: number, listStatus, listNote: note, expectedListRevision } }).then(onClose);
  return html`
    <${Dialog} wide title="The list of ${details?.name}" onClose=${onClose}>
      <div class="stack">
        <${Problem} problem=${problem} />
        <div class="row spread"><h3>${title}</h3>${document?.content && html`<${Button} kind="small" icon="download" onClick=${() => download(document)}>The file<//>`}</div>
        <ul class="stack tight preview">${lines.map((line) => html`<li>${line}</li>`)}</ul>
        ${flags.filter(({ variants = [] }) => variants.some(({ entrants }) => entrants?.includes(details?.name ?? ''))).map((flag) => html`<${Flag} flag=${flag} />`)}
        ${staff && html`
          <${Form} kind="danger" submit="Reject" actions=${html`<${Button} kind="primary" onClick=${() => judge('LIST_STATUS_APPROVED')}>Approve<//>`}
            onSubmit=${(/** @type {Record<string, string>} */ { note }) => judge('LIST_STATUS_REJECTED', note)}>
            <${Field} label="If you reject it, what must change" name="note" required maxlength="300" defaultValue=${listNote} />
          <//>`}
      </div>
    <//>`;
}

/** @param {{event: Event}} props */
export function Flags({ event }) {
  const flags = usePart(event, { checkLists: {} }).reply?.flags?.flags ?? [];
  return flags.length > 0 && html`
    <details class="flags">
      <summary><${Icon} name="warning" /> Lists disagree about ${counted(flags.length, 'profile')}</summary>
      <div class="stack"><small>A file can be edited, and may also be from an older catalogue or hold an upgrade.</small>${flags.map((flag) => html`<${Flag} flag=${flag} />`)}</div>
    </details>`;
}

/** One flagged profile's variants, with each difference from the most common one marked. @param {{flag: ListFlag}} props */
function Flag({ flag: { name, variants = [] } }) {
  const parts = variants.map(({ profile = '' }) => profile.split(', '));
  return html`
    <div class="flag">
      <b>${name}</b>
      ${variants.map(({ entrants = [] }, index) => html`
        <p>
          ${parts[index].map((part, place) => [place > 0 && ', ', parts[index === 0 ? 1 : 0].includes(part) ? part : html`<mark>${part}</mark>`])}
          <br /><small>${entrants.length > 4 ? counted(entrants.length, 'list') : entrants.join(', ')}</small>
        </p>`)}
    </div>`;
}
