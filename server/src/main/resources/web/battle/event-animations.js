// Brief animations of the latest events, each at its place on the map. The log has the lasting record.
import { useRef } from 'preact/hooks';
import { playerName } from '../match/game.js';
import { html } from '../ui/html.js';
import { seatClass } from '../ui/icons.js';
import { enumWords } from '../ui/words.js';
import { Arrow } from './guides.js';
/** @import {BattleEvent} from 'protocol/battle' */
/** @import {Game} from '../match/game.js' */
/** @import {Spot} from '../ui/camera.js' */
/** @import {Battle} from './screen.js' */

const RECENT_STEPS = 6;
const STAGGER_S = 0.45;

/** The lines of the last few steps, but none from before the screen opened. @param {Game} game */
function useRecent({ mirror: { log, sequence } }) {
  const { current: opened } = useRef(sequence > 1 ? sequence : 0);
  return log.filter((line) => line.sequence > Math.max(opened, sequence - RECENT_STEPS));
}

/** @param {BattleEvent} event @returns {{on?: number, words: string, kind: string} | undefined} */
function labelOf({ blessing, curse, nullify, perils, reaction, casualties, status, scored, chargeEnded, unitDestroyed }) {
  const power = blessing ?? curse;
  if (power) return { on: power.focus, words: power.power ?? '', kind: 'warp' };
  if (nullify) return { on: nullify.model, words: nullify.passed ? 'Nullified!' : 'Nullify fails', kind: 'warp' };
  if (perils) return { on: perils.unit, words: 'Perils of the Warp!', kind: 'warp' };
  if (reaction && reaction.name !== 'Nullify') return { on: reaction.unit, words: reaction.name ?? '', kind: 'warp' };
  if (casualties) return { on: casualties.unit, words: `${casualties.models?.length} slain`, kind: 'harm' };
  if (unitDestroyed) return { on: unitDestroyed.unit, words: 'Destroyed', kind: 'harm' };
  if (status?.gained) return { on: status.unit, words: enumWords(status.status ?? '', 'STATUS_'), kind: 'harm' };
  if (chargeEnded) return { on: chargeEnded.unit, words: chargeEnded.reached ? 'Charge!' : 'Falls short', kind: 'gold' };
  return scored && { on: scored.objective ?? scored.unit, words: `+${scored.points}`, kind: 'gold' };
}

/** @param {{battle: Battle}} props */
export function EventAnimations({ battle: { game, scene } }) {
  // A destroyed unit has no position, so its label goes where it last stood.
  const { current: lastSeen } = useRef(/** @type {Map<number, Spot>} */ (new Map()));
  scene.units.forEach(({ id, centre }) => centre && lastSeen.set(id, centre));
  const placeOf = (id = 0) => scene.placeOf(id) ?? lastSeen.get(scene.squadOf(id)?.id ?? 0);
  /** @type {Record<string, number>} */
  const queued = {};
  return useRecent(game).map(({ sequence, index, event: { battle: event = {} } }) => {
    const key = `${sequence} ${index}`;
    const [shot, cast, label] = [event.attack, event.curse ?? event.blessing, labelOf(event)];
    if (shot) return html`<g key=${key} class="flash"><${Arrow} kind="attack" from=${placeOf(shot.attacker)} to=${placeOf(shot.target)} /></g>`;
    const at = label && placeOf(label.on);
    if (!at) return null;
    const turn = (queued[`${sequence} ${at.x}`] = (queued[`${sequence} ${at.x}`] ?? -1) + 1);
    return html`
      <g key=${key}>
        ${cast?.targets?.map((target) => html`<g class="flash"><${Arrow} kind="cast" from=${at} to=${placeOf(target)} /></g>`)}
        <text class="callout event-label ${label.kind}" x=${at.x} y=${at.y} style=${{ animationDelay: `${turn * STAGGER_S}s` }}>${label.words}</text>
      </g>`;
  }).filter(Boolean);
}

/** A brief banner across the map that says whose turn has begun. @param {{game: Game}} props */
export function TurnAnnouncement({ game }) {
  const line = useRecent(game).findLast(({ event }) => event.battle?.turnStarted);
  const { activeSeat = 0, battleTurn } = line?.event.battle?.turnStarted ?? {};
  return line && html`
    <p key=${line.sequence} class="turn-announcement ${seatClass(activeSeat)}" aria-hidden="true">
      <small>Turn ${battleTurn}</small>${activeSeat === game.seat ? 'Your turn' : playerName(game.info, activeSeat)}
    </p>`;
}
