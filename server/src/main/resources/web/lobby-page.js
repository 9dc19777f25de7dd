import { button, checkbox, element, field, form, menu, redraw, showProblem } from './dom.js';
import { packFields } from './packs.js';
import { savedPanel } from './saved.js';
import { catalogueOf, documentFields, setupFields, titleOf } from './setup.js';
import { describeTerms, termsFields } from './terms.js';
/** @import {Page} from './app.js' */
/** @import {Connection} from './connection.js' */
/** @import {MatchInfo, Welcome} from './protocol.js' */

const REFRESH_MS = 3000;

/** @param {string} matchId */
const linkTo = (matchId) => `#${new URLSearchParams({ match: matchId })}`;

/** @param {Connection} connection @param {Welcome} welcome @returns {Page} */
export function lobbyPage(connection, welcome) {
  const lists = [
    matchList(connection, welcome, 'Your matches', { mine: true }),
    matchList(connection, welcome, 'Open and live matches', {}),
  ];
  const refresh = () => lists.forEach((list) => list.load().catch(showProblem));
  const timer = setInterval(() => connection.ready && !document.hidden && refresh(), REFRESH_MS);
  return {
    content: element('div', { className: 'columns' },
      element('div', {}, ...lists.map((list) => list.content)),
      creation(connection, welcome)),
    refresh,
    leave: () => clearInterval(timer),
  };
}

/** @param {Connection} connection @param {Welcome} welcome @param {string} heading @param {object} filter */
function matchList(connection, welcome, heading, filter) {
  const list = element('ul', { className: 'matches' });
  let pages = 1;
  const more = button('Show more', () => {
    pages++;
    return load();
  });
  more.hidden = true;

  async function load() {
    /** @type {MatchInfo[]} */
    const found = [];
    let pageToken = '';
    for (let page = 0; page === 0 || (page < pages && pageToken); page++) {
      const { matches } = await connection.request({ list: { ...filter, pageToken } });
      found.push(...(matches?.matches ?? []));
      pageToken = matches?.nextPageToken ?? '';
    }
    more.hidden = !pageToken;
    redraw(list, found, () =>
      found.length > 0 ? found.map((match) => row(welcome, match)) : [element('li', {}, 'None.')]);
  }

  return { content: element('section', {}, element('h2', {}, heading), list, more), load };
}

/** @param {Welcome} welcome @param {MatchInfo} match */
function row(welcome, { matchId, setup, status, seats = [], terms }) {
  const players = seats.map(({ playerName }) => playerName ?? 'a free seat').join(', ');
  return element('li', {},
    element('a', { href: linkTo(matchId) }, titleOf(welcome, setup)),
    ` · ${status.replace('MATCH_STATUS_', '').toLowerCase()} · ${players} `,
    element('small', {}, describeTerms(terms)));
}

/** @param {Connection} connection @param {Welcome} welcome */
function creation(connection, welcome) {
  const ruleset = menu((welcome.rulesets ?? []).map(({ ruleset: id, title }) => ({ id, title })));
  const rest = element('div');

  function draw() {
    const catalogue = catalogueOf(welcome, ruleset.value);
    const setup = setupFields(catalogue);
    const brought = documentFields(connection, catalogue);
    const packs = packFields(catalogue);
    const terms = termsFields();
    const hosting = checkbox('Host it for others, as its judge');
    hosting.label.hidden = !welcome.roles?.some((role) => role !== 'ROLE_JUDGE');
    const create = async () => {
      const wanted = { setup: { ...setup.read(), ...await packs.read() }, terms: terms.read(), withoutSeat: hosting.input.checked };
      const { match } = await connection.request({ create: { ...wanted, document: await brought.read() } });
      if (match) location.hash = linkTo(match.matchId);
    };
    rest.replaceChildren(
      form('Create the match', create, ...setup.fields, ...brought.fields, ...packs.fields, terms.field, hosting.label),
      savedPanel(connection, catalogue.ruleset, brought.refresh));
  }

  ruleset.addEventListener('change', draw);
  draw();
  return element('section', {},
    element('h2', {}, 'New match'),
    element('div', { className: 'stack' }, field('Game', ruleset), rest));
}
