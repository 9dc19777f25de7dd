import { ClockPanel } from './clocks.js';
import { dicePanel, freshEntropy } from './dice.js';
import { button, element, form, redraw, showProblem } from './dom.js';
import { describe, nameOf, unwrap } from './entities.js';
import { exportButtons } from './exports.js';
import { judgePanel } from './judging.js';
import { MapView } from './map.js';
import { Mirror } from './mirror.js';
import { optionsPanel } from './options.js';
import { packsInForce } from './packs.js';
import { catalogueOf, documentFields, titleOf } from './setup.js';
import { describeTerms } from './terms.js';
/** @import {Page} from './app.js' */
/** @import {Connection} from './connection.js' */
/** @import {MatchInfo, Option, Welcome} from './protocol.js' */

/** @param {Connection} connection @param {Welcome} welcome @param {string} matchId Or an invitation. @returns {Page} */
export function matchPage(connection, welcome, matchId) {
  const [id] = matchId.split('.');
  const owner = `${welcome.playerId} ${id}`;
  const clocks = new ClockPanel((seconds) => connection.request({ pause: { matchId, seconds } }));
  const [dice, judging] = [element('section'), element('section')];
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
  let displaced = false;
  let contributedFor = '';
  let askedAt = 0;
  let askedForExports = false;
  let frame = 0;

  const save = () => mirror.save(owner);
  /** @param {object} command */
  const play = (command) => connection.request({ play: { matchId, command } });
  /** @param {number} seat */
  const player = (seat) => `${info?.seats?.[seat]?.role} (${info?.seats?.[seat]?.playerName})`;

  function catchUp() {
    if (catchingUp || displaced) return;
    catchingUp = true;
    connection.request({ watch: { matchId, afterSequence: mirror.sequence, commitment: mirror.commitment } })
      .catch(showProblem)
      .finally(() => (catchingUp = false));
  }

  /** Adds to the dice once the server has committed to its secret. @param {MatchInfo} known */
  function contribute({ status, yourSeat, seats = [], keys = [] }) {
    if (status !== 'MATCH_STATUS_OPEN' || yourSeat === undefined || seats[yourSeat].entropy) return;
    if (contributedFor === keys[0].commitment) return;
    contributedFor = keys[0].commitment;
    // If the match has begun meanwhile, the others' entropy must do.
    connection.request({ addEntropy: { matchId, entropy: freshEntropy() } }).catch(() => {});
  }

function draw() {
    if (!info) return;
    const known = info;
    const { decision, result, entities } = mirror;
    const playing = known.yourSeat !== undefined && mirror.sequence > 0 && !result && !displaced;
    const judges = welcome.roles && known.yourSeat === undefined && !known.result;
    redraw(judging, judges && known.seats, () =>
      judges ? judgePanel(known, (ruling) => connection.request({ judge: { matchId, ...ruling } })) : []);
    redraw(dice, known.keys, () => dicePanel(known, (pageToken) => connection.request({ export: { matchId, pageToken } })));
    map.show(entities);
    redraw(heading, known, () =>
      [...seating(welcome, known), ...packsInForce(connection, catalogueOf(welcome, known.setup.ruleset), known, matchId)]);
    redraw(turn, [decision, result, known.status, known.yourSeat, displaced], () => {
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
  function whoMustAct({ status, yourSeat, setup, invitation, result: calledOff }) {
    const { decision, result } = mirror;
    if (displaced) {
      return [...notice('You are playing elsewhere', 'A newer window has your seat.'), button('Play here', () => location.reload())];
    }
    if (result) {
      const winners = (result.winners ?? []).map(player).join(', ');
      return notice(winners ? `Won by ${winners}` : 'A draw', result.reason);
    }
    if (status === 'MATCH_STATUS_HALTED') return notice('The match has halted', 'Its rules failed. It can still be conceded.');
    if (!decision) {
      if (calledOff) return notice('Over', calledOff.reason);
      if (status !== 'MATCH_STATUS_OPEN') return notice('Waiting for the server');
      const share = `Send players this address: ${new URL(`#match=${invitation ?? matchId}`, location.href)}`;
      if (yourSeat !== undefined) return notice('Waiting for players', share);
      const brought = documentFields(connection, catalogueOf(welcome, setup.ruleset));
      const join = async () => connection.request({ join: { matchId, document: await brought.read(), entropy: freshEntropy() } });
      return [...notice('A seat is free', share), form('Join the match', join, ...brought.fields)];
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
      element('div', {}, heading, map.content, element('details', {}, element('summary', {}, 'State'), state), dice),
      element('div', {}, clocks.content, turn, takeaway, element('p'), narration, interventions, concession, judging)),
    refresh: catchUp,
    receive({ match, update, displaced: lost }) {
      if (match?.matchId === id) {
        info = match;
        contribute(match);
      } else if (lost?.matchId === id) {
        displaced = true;
      } else if (update?.matchId !== id) {
        return;
      } else if (mirror.apply(update)) {
        mirror.commitment = info?.keys?.at(-1)?.commitment ?? '';
      } else {
        catchUp();
      }
      if (info) clocks.show(info, (match ?? update)?.clocks);
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(draw);
    },
    leave() {
      clocks.stop();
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
const seating = (welcome, { setup, seats = [], yourSeat, terms }) => [
  element('h2', {}, titleOf(welcome, setup)),
  element('small', {}, describeTerms(terms)),
  element('ul', {}, ...seats.map(({ role, playerName = 'free', username, brought }, seat) =>
    element('li', {},
      element('strong', { className: `seat-${seat % 4}` }, `${role}: `),
      `${playerName}${seat === yourSeat ? ' (you)' : ''}${brought ? `, with ${brought}` : ''} `,
      // In an element of its own, which no name can imitate.
      element('code', {}, username ? `@${username}` : '')))),
];

/** What does not belong on the map. @param {Mirror} mirror */
const stateLines = ({ entities }) =>
  [...entities.values()]
    .filter((entity) => !entity.piece && !unwrap(entity).fields.position && !unwrap(entity).fields.radius)
    .sort((a, b) => a.id - b.id)
    .map((entity) => element('li', {},
      element('strong', {}, nameOf(entities, entity.id)),
      ` ${describe({ ...(entity.tally ? { value: 0 } : {}), ...unwrap(entity).fields })}`));
