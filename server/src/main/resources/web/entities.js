// Reads any ruleset's entities by their shape alone: a name, a place, a size, an owner.
/** @import {Entity, Piece, Point} from './protocol.js' */

/**
 * @typedef {{name?: string, position?: Point, at?: Point, size?: Point, radius?: number, seat?: number,
 *   owner?: number, unit?: number} & Record<string, unknown>} Fields
 */

/**
 * The innermost message, and the name of the field that holds it.
 * @param {Entity | undefined} entity
 * @returns {{kind: string, fields: Fields}}
 */
export function unwrap(entity) {
  const [kind, fields] = Object.entries(entity ?? {}).find(([key]) => key !== 'id') ?? ['entity', {}];
  // A ruleset's arm wraps one more oneof.
  const [inner, value] = Object.entries(/** @type {Fields} */ (fields))[0] ?? [];
  return inner && !['piece', 'tally'].includes(kind) && typeof value === 'object'
    ? { kind: inner, fields: /** @type {Fields} */ (value) }
    : { kind, fields: /** @type {Fields} */ (fields) };
}

/** With its id, because many share a name. @param {Map<number, Entity>} entities @param {number} id */
export function nameOf(entities, id) {
  const { kind, fields } = unwrap(entities.get(id));
  return `${fields.name ?? kind} #${id}`;
}

/** @param {Map<number, Entity>} entities @param {Fields} fields @returns {number | undefined} */
export const ownerOf = (entities, { seat, owner = 0, unit, at }) =>
  unit ? unwrap(entities.get(unit)).fields.seat ?? 0 : at ? owner : seat;

/** @param {Entity} entity */
export function placeOf(entity) {
  const { position, at } = unwrap(entity).fields;
  return position ?? at;
}

/** A piece as it is, or the ground that a size marks out. @param {Entity} entity @returns {Piece[]} */
export function piecesOf(entity) {
  if (entity.piece) return [entity.piece];
  const { x, y } = unwrap(entity).fields.size ?? {};
  return x && y ? [{ outline: [{}, { x }, { x, y }, { y }] }] : [];
}

/** A value in words, without the name. @param {unknown} value @returns {string} */
export function describe(value) {
  if (Array.isArray(value)) return value.map(describe).join(', ');
  if (typeof value === 'object' && value) {
    return Object.entries(value)
      .filter(([key]) => key !== 'name')
      .map(([key, inner]) => `${key.replace(/[A-Z]/g, ' $&').toLowerCase()}: ${describe(inner)}`)
      .join('; ');
  }
  const text = String(value);
  // An enum's value begins with its type's name.
  return /^[A-Z]+(_[A-Z]+)+$/.test(text) ? text.toLowerCase().replace(/^(sub_)?[a-z]+_/, '').replaceAll('_', ' ') : text;
}
