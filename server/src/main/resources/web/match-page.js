import { button, element, form, redraw, showProblem } from './dom.js';
import { describe, nameOf, unwrap } from './entities.js';
import { exportButtons } from './exports.js';
import { MapView } from './map.js';
import { Mirror } from './mirror.js';
import { optionsPanel } from './options.js';
import { catalogueOf, documentFields, titleOf } from './setup.js';
/** @import {Page} from './app.js' */
/** @import {Connection} from './connection.js' */
/** @import {MatchInfo, Option, Welcome} from './protocol.js' */

/** @param {Connection} connection @param {Welcome} welcome @param {string} matchId @returns {Page} */
export function matchPage(connection, welcome, matchId) {
  const owner = `${welcome.playerId} ${matchId}`;
  const mirror = Mirror.load(owner);
  const map = new MapView();
  const [heading, turn, takeaway, interventions, concession] = [1, 2, 3, 4, 5].map(() => element('section'));
  const narration = element('ol', { className: 'narration', tabIndex: 0, ariaLabel: 'Narration' });
  const state = element('ul', { className: 'state' });
  /** @type {MatchInfo | undefined} */
  let info;
  /** @type {Option[]} */
  let offered = [];
  let catchingUp = false;
  let askedAt = 0;
  let askedForExports = false;
  let frame = 0;

  const save = () => mirror.save(owner);
  /** @param {object} command */
  const play = (command) => connection.request({ play: { matchId, command } });
  /** @param {number} seat */
  const player = (seat) => `${info?.seats?.[seat]?.role} (${info?.seats?.[seat]?.playerName})`;

  function catchUp() {
    if (catchingUp) return;
    catchingUp = true;
    connection.request({ watch: { matchId, afterSequence: mirror.sequence } })
      .catch(showProblem)
      .finally(() => (catchingUp = false));
  }

  function draw() {
    if (!info) return;
    const known = info;
    const { decision, result, entities } = mirror;
    const playing = known.yourSeat !== undefined && mirror.sequence > 0 && !result;
    map.show(entities);
    redraw(heading, known, () => seating(welcome, known));
    redraw(turn, [decision, result, known.status, known.yourSeat], () => {
      map.aim();
      map.highlight([]);
      return whoMustAct(known);
    });
    const waiting = known.yourSeat !== undefined && known.status === 'MATCH_STATUS_OPEN';
    const exit = (playing && 'Concede this match') || (waiting && 'Call this match off');
    redraw(concession, exit, () =>
      exit ? [element('p', {}, button(exit, () => confirm(`${exit}?`) && play({ concede: {} })))] : []);
    redraw(state, mirror.sequence, () => stateLines(mirror));
    drawNarration();
    if (result && known.yourSeat !== undefined && !askedForExports) {
      askedForExports = true;
      exportButtons(connection, matchId).then((buttons) => takeaway.replaceChildren(...buttons));
    }
    if (!playing) {
      drawInterventions([]);
    } else if (askedAt !== mirror.sequence && known.status !== 'MATCH_STATUS_HALTED') {
      askedAt = mirror.sequence;
      connection.request({ inquire: { matchId, query: { kind: 'interventions' } } })
        .then(({ report }) => drawInterventions(report?.options ?? []), showProblem);
    }
  }

  /** @param {MatchInfo} known */
  function whoMustAct({ status, yourSeat, setup, result: calledOff }) {
    const { decision, result } = mirror;
    if (result) {
      const winners = (result.winners ?? []).map(player).join(', ');
      return notice(winners ? `Won by ${winners}` : 'A draw', result.reason);
    }
    if (status === 'MATCH_STATUS_HALTED') return notice('The match has halted', 'Its rules failed. It can still be conceded.');
    if (!decision) {
      if (calledOff) return notice('Over', calledOff.reason);
      if (status !== 'MATCH_STATUS_OPEN') return notice('Waiting for the server');
      if (yourSeat !== undefined) return notice('Waiting for players', `Send them this address: ${location.href}`);
      const brought = documentFields(catalogueOf(welcome, setup.ruleset));
      const join = async () => connection.request({ join: { matchId, document: await brought.read() } });
      return [...notice('A seat is free'), form('Join the match', join, ...brought.fields)];
    }
    const { id: decisionId, seat = 0, prompt, options = [] } = decision;
    if (seat !== yourSeat) return notice(`Waiting for ${player(seat)}`, prompt);
    return [
      ...notice('Your decision', prompt),
      optionsPanel(options, mirror.entities, map, (taken) => play({ answer: { decisionId, ...taken } }), true),
    ];
  }

  /** @param {Option[]} options */
  function drawInterventions(options) {
    offered = options;
    // Other seats play on while a form is being filled in.
    if (options.length > 0 && interventions.querySelector('form')) return;
    redraw(interventions, options, () => options.length === 0 ? [] : [
      element('h2', {}, 'At any time'),
      optionsPanel(options, mirror.entities, map, (intervention) => play({ intervention })),
    ]);
  }

  function drawNarration() {
    const following = narration.scrollTop + narration.clientHeight >= narration.scrollHeight - 10;
    narration.hidden = mirror.narration.length === 0;
    redraw(narration, mirror.sequence, () => mirror.narration.map((line) => element('li', {}, line)));
    if (following) narration.scrollTop = narration.scrollHeight;
  }

  interventions.addEventListener('click', () => drawInterventions(offered));
  addEventListener('pagehide', save);
  map.show(mirror.entities);
  return {
    content: element('div', { className: 'columns' },
      element('div', {}, heading, map.content, element('details', {}, element('summary', {}, 'State'), state)),
      element('div', {}, turn, takeaway, element('p'), narration, interventions, concession)),
    refresh: catchUp,
    receive({ match, update }) {
      if (match?.matchId === matchId) info = match;
      else if (update?.matchId !== matchId) return;
      else if (!mirror.apply(update)) catchUp();
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(draw);
    },
    leave() {
      save();
      removeEventListener('pagehide', save);
      cancelAnimationFrame(frame);
      // If this is refused, there was nothing to stop.
      connection.request({ unwatch: { matchId } }).catch(() => {});
    },
  };
}

/** @param {string} title @param {string} [text] */
const notice = (title, text = '') => [element('h2', {}, title), element('p', {}, text)];

/** @param {Welcome} welcome @param {MatchInfo} info */
const seating = (welcome, { setup, seats = [], yourSeat }) => [
  element('h2', {}, titleOf(welcome, setup)),
  element('ul', {}, ...seats.map(({ role, playerName = 'free', brought }, seat) =>
    element('li', {},
      element('strong', { className: `seat-${seat % 4}` }, `${role}: `),
      `${playerName}${seat === yourSeat ? ' (you)' : ''}${brought ? `, with ${brought}` : ''}`))),
];

/** What does not belong on the map. @param {Mirror} mirror */
const stateLines = ({ entities }) =>
  [...entities.values()]
    .filter((entity) => !entity.piece && !unwrap(entity).fields.position && !unwrap(entity).fields.radius)
    .sort((a, b) => a.id - b.id)
    .map((entity) => element('li', {},
      element('strong', {}, nameOf(entities, entity.id)),
      ` ${describe({ ...(entity.tally ? { value: 0 } : {}), ...unwrap(entity).fields })}`));
