import { attempt, element, form } from './dom.js';
import { controlFor } from './parameters.js';
/** @import {MapView} from './map.js' */
/** @import {Argument, Entity, Option} from './protocol.js' */

/**
 * A button for each option. One that has parameters opens a form; any other is sent at once.
 * @param {Option[]} options
 * @param {Map<number, Entity>} entities
 * @param {MapView} map
 * @param {(taken: {option: string, arguments: Argument[]}) => Promise<unknown>} send
 * @param {boolean} [mustChoose] For a decision, whose panel goes once it is answered. A sole option opens at once.
 */
export function optionsPanel(options, entities, map, send, mustChoose = false) {
  const details = element('div', { className: 'stack arguments' });
  const panel = element('fieldset');

  /** @param {Option} option */
  function open({ id, label = id, subjects = [], parameters = [] }) {
    map.highlight(subjects);
    const controls = parameters.flatMap((parameter) => {
      const control = controlFor(parameter, { entities, map, subjects });
      return control ? [{ name: parameter.name, ...control }] : [];
    });
    const confirm = () => attempt(panel, async () => {
      await send({ option: id, arguments: controls.map(({ name, read }) => ({ name, ...read() })) });
      if (!mustChoose) close();
    });
    details.replaceChildren(element('h3', {}, label), form('Confirm', confirm, ...controls.map(({ content }) => content)));
  }

  function close() {
    details.replaceChildren();
    for (const made of buttons) made.ariaPressed = 'false';
    map.aim();
    map.highlight([]);
  }

  const buttons = options.map((option) => {
    const made = element('button', { type: 'button' }, `${option.label ?? option.id}${option.parameters ? '…' : ''}`);
    made.addEventListener('click', (event) => {
      // The next decision may be drawn under the pointer before a double click's second half.
      if (event.detail > 1) return;
      if (!option.parameters) {
        attempt(panel, () => send({ option: option.id, arguments: [] }));
        return;
      }
      const wasOpen = made.ariaPressed === 'true';
      close();
      if (wasOpen) return;
      made.ariaPressed = 'true';
      open(option);
    });
    return made;
  });
  if (mustChoose && options.length === 1 && options[0].parameters) {
    open(options[0]);
    panel.append(details);
    return panel;
  }
  panel.append(element('div', { className: 'row' }, ...buttons), details);
  return panel;
}
