// Packs: choosing them for a new match, and reading those in force.
import { button, element, field } from './dom.js';
import { uploaded } from './files.js';
/** @import {Connection} from './connection.js' */
/** @import {Brought, Catalogue, MatchInfo} from './protocol.js' */

/** @param {Catalogue} catalogue */
export function packFields({ takesPacks, packs = [] }) {
  const input = element('input', { type: 'file', multiple: true, accept: '.yaml,.yml,.json' });
  const hosted = packs.length > 0 ? [element('small', {}, `This server adds: ${packs.join(', ')}`)] : [];
  const scenario = element('input', { placeholder: 'the scenario chosen above' });
  const own = field('Or the id of a scenario in these packs', scenario);
  const fields = element('div', { className: 'stack' }, field('Packs for this match', input));
  input.addEventListener('change', () => (input.files?.length ? fields.append(own) : own.remove()));
  return {
    fields: takesPacks ? [fields, ...hosted] : [],
    async read() {
      // A pack may name what an earlier one defines, and a file dialog gives no order.
      const files = [...(input.files ?? [])].sort((a, b) => (a.name < b.name ? -1 : 1));
      const id = files.length > 0 && scenario.value.trim();
      return { packs: await Promise.all(files.map(uploaded)), ...(id ? { scenario: id } : {}) };
    },
  };
}

/**
 * @param {Connection} connection @param {Catalogue} catalogue @param {MatchInfo} info
 * @param {string} address the match's id or invitation
 */
export function packsInForce(connection, { ruleset, packs: hosted = [] }, { setup }, address) {
  const own = (setup.packs ?? []).map(({ name = '' }) => name);
  return [
    ...readable(connection, 'Packs of this server', hosted, { packsOfHost: ruleset }),
    ...readable(connection, 'Packs of this match', own, { packsOfMatch: address }),
  ];
}

/** @param {Connection} connection @param {string} heading @param {string[]} names @param {object} request */
function readable(connection, heading, names, request) {
  const texts = element('div');
  const read = button('Read', async () => {
    const { documents } = await connection.request({ documents: request });
    texts.replaceChildren(...(documents?.packs ?? []).map(shown));
  });
  return names.length === 0 ? [] : [element('p', {}, `${heading}: ${names.join(', ')} `, read), texts];
}

/** @param {Brought} pack */
function shown({ name = '', content = '' }) {
  const text = new TextDecoder().decode(Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)));
  return element('details', { open: true }, element('summary', {}, name), element('pre', { className: 'pack' }, text));
}
