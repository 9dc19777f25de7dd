/** @import {Decision, Entity, Result, Update} from './protocol.js' */

const MAX_LINES = 1000;
const SAVED = 'warptable.mirror.1';

/** A viewer's copy of a match, built from its updates. */
export class Mirror {
  sequence = 0;
  /** The dice commitment under which the last update came. It changes when a server is restored from a backup. */
  commitment = '';
  /** @type {Map<number, Entity>} */
  entities = new Map();
  /** @type {Decision | undefined} */
  decision;
  /** @type {Result | undefined} */
  result;
  /** @type {string[]} */
  narration = [];

  /** @param {Update} update @returns {boolean} False when updates before this one are missing. */
  apply({ sequence = 0, snapshot, step = {}, narration = [] }) {
    if (!snapshot && sequence !== this.sequence + 1) return sequence <= this.sequence;
    if (snapshot) this.entities.clear();
    for (const id of step.removed ?? []) this.entities.delete(id);
    for (const entity of step.changed ?? []) this.entities.set(entity.id, entity);
    this.sequence = sequence;
    this.decision = step.decision;
    this.result = step.result;
    this.narration = [...this.narration, ...narration.filter(Boolean)].slice(-MAX_LINES);
    return true;
  }

  /** Keeps it for this tab, so that a reload resumes with the story so far. @param {string} owner */
  save(owner) {
    sessionStorage.setItem(SAVED, JSON.stringify({ owner, mirror: { ...this, entities: [...this.entities] } }));
  }

  /** What was saved for this owner, or else an empty one. @param {string} owner @returns {Mirror} */
  static load(owner) {
    const saved = JSON.parse(sessionStorage.getItem(SAVED) ?? '{}');
    return saved.owner === owner
      ? Object.assign(new Mirror(), saved.mirror, { entities: new Map(saved.mirror.entities) })
      : new Mirror();
  }
}
