import { useId, useState } from 'preact/hooks';
import { html } from './html.js';
/** @import {ComponentChildren} from 'preact' */

/** @typedef {{id: string, title: string, badge?: ComponentChildren, content: ComponentChildren}} Tab */

/** A set of tabs, of which only the open one is rendered. @param {{label: string, tabs: Tab[], open?: string, onOpen?: (id: string) => void}} props */
export function Tabs({ label, tabs, open, onOpen }) {
  const [own, setOwn] = useState('');
  const prefix = useId();
  const current = tabs.find(({ id }) => id === (open ?? own)) ?? tabs[0];
  const show = onOpen ?? setOwn;

  /** @param {KeyboardEvent} event */
  function step({ key, currentTarget }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by) return;
    const next = (tabs.indexOf(current) + by + tabs.length) % tabs.length;
    show(tabs[next].id);
    /** @type {HTMLElement} */ (currentTarget).querySelectorAll('button')[next].focus();
  }

  return html`
    <div class="tabs">
      <div role="tablist" aria-label=${label} onKeyDown=${step}>
        ${tabs.map((tab) => html`
          <button key=${tab.id} type="button" role="tab" id=${prefix + tab.id} aria-selected=${tab === current}
            tabindex=${tab === current ? 0 : -1} onClick=${() => show(tab.id)}>
            ${tab.title}${tab.badge ? html`<span class="badge gold">${tab.badge}</span>` : ''}
          </button>`)}
      </div>
      <div key=${current.id} role="tabpanel" aria-labelledby=${prefix + current.id}>${current.content}</div>
    </div>`;
}
