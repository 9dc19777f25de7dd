// The controls and words for what a match is made from, all drawn from the server's catalogues.
import { element, field, menu } from './dom.js';
/** @import {Brought, Catalogue, Setup, Welcome} from './protocol.js' */

// In base64, this fills most of the server's largest frame.
const MAX_UPLOAD_BYTES = 6_000_000;

/** @param {Welcome} welcome @param {string} ruleset @returns {Catalogue} */
export const catalogueOf = (welcome, ruleset) =>
  welcome.rulesets?.find((catalogue) => catalogue.ruleset === ruleset) ?? { ruleset };

/** @param {Welcome} welcome @param {Setup} setup */
export function titleOf(welcome, { ruleset, scenario }) {
  const { title = ruleset, scenarios = [] } = catalogueOf(welcome, ruleset);
  const played = scenario ? scenarios.find(({ id }) => id === scenario)?.title ?? scenario : scenarios[0]?.title;
  return played ? `${title}: ${played}` : title;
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

/** A bundled document or a file, whichever was chosen last. @param {Catalogue} catalogue */
export function documentFields({ documents = [] }) {
  const bundled = menu([{ id: '', title: 'Whatever the scenario picks' }, ...documents]);
  const upload = element('input', { type: 'file' });
  bundled.addEventListener('change', () => (upload.value = ''));
  upload.addEventListener('change', () => (bundled.value = ''));
  return {
    fields: [field('Bring', bundled), field('Or a file of your own, such as a roster', upload)],
    /** @returns {Promise<Brought>} */
    async read() {
      const file = upload.files?.[0];
      if (!file) return { name: bundled.value };
      if (file.size === 0) throw new Error(`${file.name} is empty.`);
      if (file.size > MAX_UPLOAD_BYTES) throw new Error(`${file.name} is over the limit of ${MAX_UPLOAD_BYTES / 1e6} MB.`);
      return { name: file.name, content: await base64(file) };
    },
  };
}

/** @param {File} file @returns {Promise<string>} */
const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ''));
    reader.onerror = () => reject(new Error(`${file.name} could not be read. If it has changed, choose it again.`));
    reader.readAsDataURL(file);
  });
