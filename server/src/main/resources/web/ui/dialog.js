import { render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './controls.js';
import { html } from './html.js';
/** @import {Parent} from './controls.js' */

/** Modal for as long as it is rendered. @param {Parent & {title: string, wide?: boolean, onClose: () => void}} props */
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

/** Asks before something that cannot be undone. @param {string} question @param {string} verb @returns {Promise<boolean>} */
export function confirmed(question, verb) {
  const host = document.body.appendChild(document.createElement('div'));
  return new Promise((resolve) => {
    /** @param {boolean} agreed */
    const answer = (agreed) => () => {
      render(null, host);
      host.remove();
      resolve(agreed);
    };
    render(html`
      <${Dialog} title=${question} onClose=${answer(false)}>
        <div class="row actions">
          <${Button} onClick=${answer(false)}>Cancel<//>
          <${Button} kind="danger" onClick=${answer(true)}>${verb}<//>
        </div>
      <//>`, host);
  });
}
