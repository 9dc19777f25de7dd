// The controls and words for what a match is made from, all drawn from the server's catalogues.
import { element, field, menu, showProblem } from './dom.js';
import { uploaded } from './files.js';
/** @import {Connection} from './connection.js' */
/** @import {Brought, Catalogue, Setup, Welcome} from './protocol.js' */

/** @param {Welcome} welcome @param {string} ruleset @returns {Catalogue} */
export const catalogueOf = (welcome, ruleset) =>
  welcome.rulesets?.find((catalogue) => catalogue.ruleset === ruleset) ?? { ruleset };

/** @param {Welcome} welcome @param {Setup} setup */
export function titleOf(welcome, { ruleset, scenario, packs }) {
  const { title = ruleset, scenarios = [] } = catalogueOf(welcome, ruleset);
  const played = scenario ? scenarios.find(({ id }) => id === scenario)?.title ?? scenario : scenarios[0]?.title;
  return (played ? `${title}: ${played}` : title) + (packs ? ', with packs' : '');
}

/** @param {Catalogue} catalogue @returns {{fields: Node[], read: () => Setup}} */
export function setupFields({ ruleset, scenarios = [], settings = [] }) {
  const scenario = menu(scenarios);
  /** @type {(Node & {value: string})[]} */
  const controls = settings.map(({ choices, preset = '' }) =>
    choices
      ? menu(choices.map((id) => ({ id })), preset)
      : element('input', { type: 'number', value: preset }));
  const fields = settings.map(({ name, description = name }, i) => field(description, controls[i]));
  if (scenarios.length > 0) fields.unshift(field('Scenario', scenario));
  return {
    fields,
    read: () => ({
      ruleset,
      scenario: scenario.value,
      settings: Object.fromEntries(settings.flatMap(({ name, preset = '' }, i) =>
        ['', preset].includes(controls[i].value) ? [] : [[name, controls[i].value]])),
    }),
  };
}

/**
 * A bundled document, a saved one or a file, whichever was chosen last.
 * @param {Connection} connection @param {Catalogue} catalogue
 */
export function documentFields(connection, { ruleset, documents = [] }) {
  const known = menu([{ id: '', title: 'Whatever the scenario picks' }, ...documents]);
  const own = element('optgroup', { label: 'Saved', hidden: true });
  known.append(own);
  const upload = element('input', { type: 'file' });
  known.addEventListener('change', () => (upload.value = ''));
  upload.addEventListener('change', () => (known.value = ''));

  async function refresh() {
    const { documents: reply } = await connection.request({ documents: {} });
    const chosen = known.selectedOptions[0]?.parentNode === own ? known.value : undefined;
    const saved = (reply?.saved ?? []).filter((each) => each.ruleset === ruleset);
    own.replaceChildren(...saved.map(({ name, title }) =>
      element('option', { value: name, selected: name === chosen }, `${name}: ${title}`)));
    own.hidden = saved.length === 0;
  }

  refresh().catch(showProblem);
  return {
    fields: [field('Bring', known), field('Or a file of your own, such as a roster', upload)],
    refresh,
    /** @returns {Promise<Brought>} */
    async read() {
      const file = upload.files?.[0];
      return file ? uploaded(file) : { name: known.value, saved: known.selectedOptions[0]?.parentNode === own };
    },
  };
}
