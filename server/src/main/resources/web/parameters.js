// A control for each kind of parameter. Each starts at the preset.
import { element, field, menu } from './dom.js';
import { nameOf } from './entities.js';
/** @import {MapView} from './map.js' */
/** @import {Argument, EntitiesParameter, Entity, Parameter, PlacementParameter, Point} from './protocol.js' */

/**
 * @typedef {{entities: Map<number, Entity>, map: MapView, subjects: number[]}} Scene
 * @typedef {{content: Node, read: () => Omit<Argument, 'name'>}} Control
 */

/** Nothing for a kind that this page does not know, which then keeps its preset.
 * @param {Parameter} parameter @param {Scene} scene @returns {Control | undefined} */
export function controlFor({ name, label = name, number, choice, entities, placement, text }, scene) {
  if (number) {
    const { min = 0, max = 0, preset = 0 } = number;
    const input = element('input', { type: 'number', required: true, min: `${min}`, max: `${max}`, value: `${preset}` });
    return { content: field(`${label} (${min} to ${max})`, input), read: () => ({ number: input.valueAsNumber }) };
  }
  if (choice) {
    const select = menu((choice.choices ?? []).map((id) => ({ id })));
    return { content: field(label, select), read: () => ({ choice: select.value }) };
  }
  if (text) {
    const input = text.multiline ? element('textarea', { rows: 10, cols: 60 }) : element('input');
    input.value = text.preset ?? '';
    if (text.maxLength) input.maxLength = text.maxLength;
    return { content: field(label, input), read: () => ({ text: input.value }) };
  }
  if (entities) return entitiesControl(name, label, entities, scene);
  return placement && placementControl(label, placement, scene.map);
}

/**
 * The order of ticking is the order sent, because it may matter.
 * @param {string} name @param {string} label @param {EntitiesParameter} parameter @param {Scene} scene
 * @returns {Control}
 */
function entitiesControl(name, label, { candidates = [], min = 0, max = 0, needs }, { entities, map, subjects }) {
  const single = min === 1 && max === 1;
  let ids = candidates.slice(0, min);
  const order = element('small');
  /** @param {number} [least] */
  const need = (least) => (least === undefined ? '' : `(needs ${needs?.number} of ${least} or more)`);
  const show = () => {
    const listed = ids.map((id) => `#${id}`).join(', ');
    order.textContent = ids.length > 1 ? `In this order: ${listed} ${need(needs?.byCount?.[ids.length - 1])}` : '';
    map.highlight([...subjects, ...ids]);
  };
  const rows = candidates.map((id, i) => {
    const box = element('input', { type: single ? 'radio' : 'checkbox', name, checked: ids.includes(id) });
    box.addEventListener('change', () => {
      ids = [...(single ? [] : ids.filter((other) => other !== id)), ...(box.checked ? [id] : [])];
      show();
    });
    return element('label', {}, box, ` ${nameOf(entities, id)} `, element('small', {}, need(needs?.byCandidate?.[i])));
  });
  show();
  const legend = single ? label : `${label} (choose ${min === max ? min : `${min} to ${max}`})`;
  return {
    content: element('fieldset', { className: 'choices' }, element('legend', {}, legend), ...rows, order),
    read: () => ({ entities: { ids } }),
  };
}

/** @param {string} label @param {PlacementParameter} box @param {MapView} map @returns {Control} */
function placementControl(label, box, map) {
  const [x, y] = [box.preset?.x, box.preset?.y].map((value = 0) =>
    element('input', { type: 'number', required: true, value: `${value}` }));
  const read = () => ({ x: x.valueAsNumber || 0, y: y.valueAsNumber || 0 });
  const aim = () => map.aim({ box, point: read(), pick });
  /** @param {Point} point */
  function pick(point) {
    x.value = `${point.x}`;
    y.value = `${point.y}`;
    aim();
  }
  const content = element('fieldset', {},
    element('legend', {}, `${label}: click the map, or type a point`),
    element('div', { className: 'row' }, element('label', {}, 'x ', x), element('label', {}, 'y ', y)));
  content.addEventListener('input', aim);
  content.addEventListener('focusin', aim);
  aim();
  return { content, read: () => ({ placement: { toward: read() } }) };
}
