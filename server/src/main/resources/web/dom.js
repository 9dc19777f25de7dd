// Text reaches the page only as text nodes, so nothing that a player or a file says can become markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {NoInfer<HTMLElementTagNameMap[Tag]>}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} label @param {Node} control */
export const field = (label, control) => element('label', { className: 'field' }, label, control);

/** @param {{id: string, title?: string}[]} listings @param {string} [chosen] */
export const menu = (listings, chosen) =>
  element('select', {}, ...listings.map(({ id, title }) =>
    element('option', { value: id, selected: id === chosen }, title ?? id)));

/** @param {string} text */
export function checkbox(text) {
  const input = element('input', { type: 'checkbox' });
  return { input, label: element('label', {}, input, ` ${text}`) };
}

/** Shows what went wrong, or clears it. @param {unknown} [problem] */
export function showProblem(problem = '') {
  byId('problem').textContent = problem instanceof Error ? problem.message : String(problem);
}

/**
 * Runs a request with its control disabled, so that a double click sends one, and shows any refusal.
 * @param {{disabled: boolean}} control
 * @param {() => unknown} action
 */
export async function attempt(control, action) {
  showProblem();
  control.disabled = true;
  try {
    await action();
  } catch (problem) {
    showProblem(problem);
  } finally {
    control.disabled = false;
  }
}

/** @param {string} label @param {() => unknown} action */
export function button(label, action) {
  const made = element('button', { type: 'button' }, label);
  made.addEventListener('click', () => attempt(made, action));
  return made;
}

/** @param {string} label @param {() => unknown} action @param {Node[]} fields */
export function form(label, action, ...fields) {
  const submit = element('button', { type: 'submit' }, label);
  const made = element('form', { className: 'stack' }, ...fields, submit);
  made.addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(submit, action);
  });
  return made;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills the parent again only when its source has changed, which keeps focus and half-made choices.
 * @param {Element} parent
 * @param {unknown} source
 * @param {() => (Node | string)[]} draw
 */
export function redraw(parent, source, draw) {
  const key = JSON.stringify(source ?? null);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  parent.replaceChildren(...draw());
}
