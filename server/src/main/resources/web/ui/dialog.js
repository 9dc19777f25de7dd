import { render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './controls.js';
import { html } from './html.js';
/** @import {Parent} from './controls.js' */

/** A dialog that is modal for as long as it is rendered. @param {Parent & {title: string, wide?: boolean, onClose: () => void}} props */
export function Dialog({ title, wide, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return html`
    <dialog ref=${dialog} class=${wide ? 'wide' : ''} aria-label=${title} onClose=${onClose}>
      <h2>${title}</h2>
      ${children}
      <${Button} kind="quiet dismiss" icon="close" label="Close" onClick=${onClose} />
    </dialog>`;
}

/**
 * Asks a question with several answers, the last of which stands out. Resolves to the answer, or to undefined if cancelled.
 * @param {string} question @param {string[]} verbs @param {Parent['children']} [detail] @param {string} [kind] of the last button
 * @returns {Promise<string | undefined>}
 */
export function chosen(question, verbs, detail, kind = 'primary') {
  const host = document.body.appendChild(document.createElement('div'));
  return new Promise((resolve) => {
    /** @param {string} [verb] */
    const answer = (verb) => () => {
      render(null, host);
      host.remove();
      resolve(verb);
    };
    render(html`
      <${Dialog} title=${question} onClose=${answer()}>
        <div class="stack">
          ${detail}
          <div class="row actions">
            <${Button} onClick=${answer()}>Cancel<//>
            ${verbs.map((verb) => html`<${Button} kind=${verb === verbs.at(-1) ? kind : ''} onClick=${answer(verb)}>${verb}<//>`)}
          </div>
        </div>
      <//>`, host);
  });
}

/** Asks before something that cannot be undone. @param {string} question @param {string} verb */
export const confirmed = (question, verb) => chosen(question, [verb], undefined, 'danger').then(Boolean);
