import { describe, nameOf, ownerOf, piecesOf, placeOf, unwrap } from './entities.js';
/** @import {Entity, PlacementParameter, Point} from './protocol.js' */

/** @typedef {{box: PlacementParameter, point: Point, pick: (point: Point) => void}} Aim */

/** @param {string} tag @param {Record<string, string | number>} attributes @param {string} [tooltip] */
function shape(tag, attributes, tooltip) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  if (tooltip) made.appendChild(shape('title', {})).textContent = tooltip;
  return made;
}

/** @param {Point} [point] */
const xy = ({ x = 0, y = 0 } = {}) => [x, y];

/** @param {number | undefined} seat */
const colour = (seat) => (seat === undefined ? '' : `seat-${seat % 4}`);

/** Every piece, and every entity that has a position. A click places whatever is being aimed. */
export class MapView {
  content = /** @type {SVGSVGElement} */ (shape('svg', { class: 'map', role: 'img', 'aria-label': 'The map' }));
  /** @type {Map<number, Entity>} */
  #entities = new Map();
  /** @type {number[]} */
  #subjects = [];
  /** @type {Aim | undefined} */
  #aim;

  constructor() {
    this.content.addEventListener('click', ({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.content.getScreenCTM()?.inverse());
      this.#aim?.pick({ x: Math.round(x), y: Math.round(y) });
    });
  }

  /** @param {Map<number, Entity>} entities */
  show(entities) {
    this.#entities = entities;
    this.#draw();
  }

  /** Rings these entities, and the members of these units. @param {number[]} subjects */
  highlight(subjects) {
    this.#subjects = subjects;
    this.#draw();
  }

  /** @param {Aim} [aim] */
  aim(aim) {
    this.#aim = aim;
    this.content.classList.toggle('placing', Boolean(aim));
    this.#draw();
  }

  #draw() {
    const all = [...this.#entities.values()].sort((a, b) => a.id - b.id);
    const pieces = all.flatMap(piecesOf);
    const placed = all.filter(placeOf);
    const points = [
      ...pieces.flatMap(({ outline = [] }) => outline),
      ...placed.map(placeOf),
      ...(this.#aim && pieces.length === 0 ? [this.#aim.box.min, this.#aim.box.max] : []),
    ].map((point) => xy(point));
    this.content.style.display = points.length > 0 ? '' : 'none';
    if (points.length === 0) return;

    const [[left, width], [top, height]] = [0, 1].map((axis) => {
      const values = points.map((point) => point[axis]);
      return [Math.min(...values), Math.max(...values) - Math.min(...values)];
    });
    const dot = Math.max(width, height, 1) / 100;
    this.content.setAttribute('viewBox', [left - dot, top - dot, width + 2 * dot, height + 2 * dot].join(' '));
    this.content.replaceChildren(
      ...pieces.map(({ outline = [], seat, name, kind }) =>
        shape('polygon', { points: outline.map((point) => xy(point)).join(' '), class: colour(seat) },
          [name, kind].filter(Boolean).join(', '))),
      ...this.#aimShapes(dot),
      ...placed.map((entity) => this.#token(entity, dot)),
    );
  }

  /** @param {Entity} entity @param {number} dot */
  #token(entity, dot) {
    const { fields } = unwrap(entity);
    const [cx, cy] = xy(placeOf(entity));
    const owner = ownerOf(this.#entities, fields);
    const chosen = this.#subjects.includes(entity.id) || this.#subjects.includes(fields.unit ?? 0);
    const classes = [colour(owner), owner === undefined ? 'marker' : '', chosen ? 'subject' : ''];
    return shape('circle', { cx, cy, r: fields.radius ?? dot, class: classes.join(' ') },
      `${nameOf(this.#entities, entity.id)}\n${describe(fields)}`);
  }

  /** @param {number} dot */
  #aimShapes(dot) {
    if (!this.#aim) return [];
    const [[x, y], [right, bottom], [aimX, aimY]] = [this.#aim.box.min, this.#aim.box.max, this.#aim.point]
      .map((point) => xy(point));
    return [
      shape('rect', { class: 'reach', x, y, width: right - x, height: bottom - y }),
      shape('path', { class: 'aim', d: `M${aimX - dot} ${aimY}h${2 * dot}M${aimX} ${aimY - dot}v${2 * dot}` }),
    ];
  }
}
