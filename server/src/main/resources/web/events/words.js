// Labels, descriptions and status checks for a tournament.
import { counted } from '../ui/words.js';

/** @import {Pairing, RoundInfo, Tiebreak, TournamentInfo} from 'protocol' */

export const SWISS = 'TOURNAMENT_FORMAT_SWISS';
export const FORMATS = { [SWISS]: 'Swiss', TOURNAMENT_FORMAT_ELIMINATION: 'Single elimination', TOURNAMENT_FORMAT_ROUND_ROBIN: 'Round robin' };

/** @type {{id: Tiebreak, title: string, short: string, format: (value: number) => string}[]} */
export const TIEBREAKS = [
  { id: 'TIEBREAK_VICTORY_POINTS', title: 'Victory points', short: 'VP', format: (value) => String(Math.round(value * 10) / 10) },
  { id: 'TIEBREAK_STRENGTH_OF_SCHEDULE', title: 'Strength of schedule', short: 'SoS', format: (value) => value.toFixed(3) },
  { id: 'TIEBREAK_OPPONENTS_MATCH_WINS', title: 'Opponents’ match-win percentage', short: 'OMW', format: (value) => `${(100 * value).toFixed(1)}%` },
  { id: 'TIEBREAK_BUCHHOLZ', title: 'Buchholz', short: 'Buch', format: String },
  { id: 'TIEBREAK_HEAD_TO_HEAD', title: 'Head to head', short: 'H2H', format: String },
];

/** @param {string} [address] an id or an invitation */
export const eventLink = (address) => `#event=${address ?? ''}`;

/** @param {TournamentInfo} info */
export const isRegistering = ({ status }) => status === 'TOURNAMENT_STATUS_REGISTRATION';

/** @param {TournamentInfo} info */
export const isOver = ({ status }) => status === 'TOURNAMENT_STATUS_FINISHED' || status === 'TOURNAMENT_STATUS_CANCELLED';

/** @param {RoundInfo} [round] */
export const isDraft = (round) => round?.status === 'ROUND_STATUS_DRAFT';

/** Whether an entrant could still be added. @param {TournamentInfo} info */
export const takesEntrants = (info) =>
  !isOver(info) && (info.plan?.format === SWISS ? !info.rounds?.at(-1)?.bracketSize : (info.rounds ?? []).every(isDraft));

/** @param {number} size the places in a bracket */
export const stageName = (size) => ({ 1: 'Winner', 2: 'Final', 4: 'Semi-finals', 8: 'Quarter-finals' })[size] ?? `Last ${size}`;

/** @param {RoundInfo} round */
export const roundName = ({ number, bracketSize }) => (bracketSize ? stageName(bracketSize) : `Round ${number}`);

/** @param {number} seconds */
export function length(seconds) {
  if (seconds % 86400 === 0) return counted(seconds / 86400, 'day');
  return seconds % 3600 === 0 ? counted(seconds / 3600, 'hour') : counted(Math.round(seconds / 6) / 10, 'minute');
}

/** @param {string | number} [millis] */
export const moment = (millis) =>
  new Date(Number(millis)).toLocaleString(undefined, { weekday: 'short', day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });

/** @param {TournamentInfo} info */
export function describe({ plan = {}, entrants = 0 }) {
  const limit = plan.setup?.settings?.['points-limit'];
  return [
    FORMATS[/** @type {keyof FORMATS} */ (plan.format)] + (plan.topCut ? ` with a top ${plan.topCut}` : ''),
    counted(entrants, 'player') + (plan.capacity ? ` of ${plan.capacity}` : ''),
    plan.inPerson ? 'in person' : 'online',
    limit && `${limit} points`,
    plan.roundSeconds && `${length(plan.roundSeconds)} a round`,
    plan.rated && 'rated',
  ].filter(Boolean).join(' · ');
}

/** @param {TournamentInfo} info */
export function progress({ status, plan = {}, rounds = [], plannedRounds }) {
  if (status === 'TOURNAMENT_STATUS_REGISTRATION') return plan.byInvitation ? 'By invitation' : 'Open for entry';
  if (status !== 'TOURNAMENT_STATUS_RUNNING') return status === 'TOURNAMENT_STATUS_FINISHED' ? 'Finished' : 'Cancelled';
  const begun = rounds.filter((round) => !isDraft(round));
  // A list of tournaments has no rounds.
  if (begun.length === 0) return rounds.length > 0 ? 'Starting' : 'Under way';
  return `${begun.at(-1)?.status === 'ROUND_STATUS_DONE' ? 'After round' : 'Round'} ${begun.length} of ${plannedRounds}`;
}

/** Whether that side won. @param {Pairing} table @param {'a' | 'b'} side */
export const won = ({ result }, side) => result?.outcome === (side === 'a' ? 'GAME_OUTCOME_A_WINS' : 'GAME_OUTCOME_B_WINS');

/** @param {Pairing} table */
export function outcome(table) {
  const { a, b, result } = table;
  if (!b || !result) return b ? '' : 'A bye';
  const score = result.unplayed ? 'with no game' : `${result.scoreA ?? 0}–${result.scoreB ?? 0}`;
  if (won(table, 'a') || won(table, 'b')) return `${(won(table, 'a') ? a : b)?.name} won, ${score}`;
  return result.outcome === 'GAME_OUTCOME_DRAW' ? `A draw, ${score}` : 'Both lost';
}
