// The documents that a player keeps on the server, such as armies.
import { button, element, field, form, showProblem } from './dom.js';
import { download, uploaded } from './files.js';
/** @import {Connection} from './connection.js' */
/** @import {SavedDocument} from './protocol.js' */

/** @param {Connection} connection @param {string} ruleset @param {() => unknown} whenChanged */
export function savedPanel(connection, ruleset, whenChanged) {
  const list = element('ul');
  const correcting = element('div');
  const file = element('input', { type: 'file', required: true });
  const label = element('input', { maxLength: 100, placeholder: 'the name of the file' });

  const ask = async (/** @type {object} */ documents) => (await connection.request({ documents })).documents?.saved ?? [];
  const fetched = async (/** @type {string} */ name) => (await ask({ fetch: name }))[0];

  async function draw() {
    const own = (await ask({})).filter((saved) => saved.ruleset === ruleset);
    list.replaceChildren(...own.map(({ name, title }) => element('li', {},
      element('strong', {}, name), ` ${title} `,
      button('Correct', async () => offerCorrections(await fetched(name))), ' ',
      button('Download', async () => {
        const { document: kept } = await fetched(name);
        if (!kept?.content) throw new Error(`${name} stands for the bundled ${kept?.name}, so it has no file.`);
        download(kept);
      }), ' ',
      button('Delete', () => confirm(`Delete ${name}?`) && change({ delete: name })))));
  }

  /** @param {object} request */
  async function change(request) {
    const reply = await ask(request);
    correcting.replaceChildren();
    await Promise.all([draw(), whenChanged()]);
    return reply;
  }

  /** @param {SavedDocument} saved */
  function offerCorrections({ name, corrections = [] }) {
    const inputs = corrections.map(({ preset = '' }) => element('input', { type: 'number', value: preset, required: true }));
    const correct = () => change({ save: {
      name,
      ruleset,
      document: { name, saved: true },
      corrections: Object.fromEntries(corrections.flatMap((each, i) =>
        inputs[i].value === each.preset ? [] : [[each.name, inputs[i].value]])),
    } });
    correcting.replaceChildren(corrections.length === 0
      ? element('p', {}, `${name} has nothing to correct.`)
      : form(`Correct ${name}`, correct, ...corrections.map((each, i) => field(each.description ?? each.name, inputs[i]))));
  }

  async function save() {
    const chosen = file.files?.[0];
    if (!chosen) return;
    const name = label.value.trim() || chosen.name.replace(/(?<=.)\.\w+$/, '');
    if ((await ask({})).some((saved) => saved.name === name) && !confirm(`Replace ${name}?`)) return;
    const [saved] = await change({ save: { name, ruleset, document: await uploaded(chosen) } });
    file.value = label.value = '';
    if (saved.corrections) offerCorrections(saved);
  }

  draw().catch(showProblem);
  return element('details', {}, element('summary', {}, 'Your saved files, such as armies'),
    list, correcting, form('Save the file', save, field('File to save', file), field('Save as', label)));
}
