// Makes or edits a character. The server says what the fields are, and what is wrong with them.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSession } from '../net/session.js';
import { Form, Loading, Problem } from '../ui/controls.js';
import { html, stylesheet } from '../ui/html.js';
import { Tabs } from '../ui/tabs.js';
import { Members } from './fields.js';
/** @import {ComponentChildren} from 'preact' */
/** @import {Document, Form as Blank, FormField, FormProblem} from 'protocol' */
/** @import {Values} from './fields.js' */

stylesheet(import.meta.resolve('./characters.css'));

const CHECK_DELAY_MS = 350;

/**
 * @param {{ruleset: string, from?: Document, submit: string, onSave: (file: Document, name: string) => unknown,
 *   onEdit?: () => void, actions?: ComponentChildren}} props Without `from`, the form makes a new character.
 */
export function CharacterForm({ ruleset, from, submit, onSave, onEdit, actions }) {
  const { request } = useSession();
  const [sections, setSections] = useState(/** @type {FormField[] | Error | undefined} */ (undefined));
  const [values, setValues] = useState(/** @type {Values} */ ({}));
  const [problems, setProblems] = useState(/** @type {FormProblem[]} */ ([]));
  const [tab, setTab] = useState('');
  const timer = useRef(0);
  const latest = useRef(0);

  /** @param {{document?: Document, values?: string}} source @returns {Promise<Blank>} */
  async function ask(source) {
    clearTimeout(timer.current);
    const turn = ++latest.current;
    const form = (await request({ documents: { form: { ruleset, ...source } } })).documents?.form ?? {};
    if (turn === latest.current) setProblems(form.problems ?? []);
    return form;
  }

  useLayoutEffect(() => {
    ask({ document: from }).then((form) => {
      setValues(JSON.parse(form.values ?? '{}'));
      setSections(form.fields);
    }, setSections);
    return () => clearTimeout(timer.current);
  }, []);
  if (!Array.isArray(sections)) return sections ? html`<${Problem} problem=${sections} />` : html`<${Loading} />`;

  /** @param {FormField} section @param {FormProblem[]} among */
  const problemsIn = ({ fields = [] }, among) => among.filter(({ path = '' }) => fields.some(({ name }) => name === path.split('/')[0]));
  const unplaced = problems.filter((problem) => !sections.some((section) => problemsIn(section, [problem]).length > 0));

  /** @param {Values} next */
  function edited(next) {
    setValues(next);
    onEdit?.();
    clearTimeout(timer.current);
    // If this check is refused, saving checks again and says why.
    timer.current = setTimeout(() => ask({ values: JSON.stringify(next) }).catch(() => {}), CHECK_DELAY_MS);
  }

  const save = async () => {
    const { file, problems: found = [] } = await ask({ values: JSON.stringify(values) });
    if (file) return onSave(file, String(values.name).trim());
    setTab(sections.find((section) => problemsIn(section, found).length > 0)?.label ?? tab);
    throw new Error('Correct the fields that are marked.');
  };

  return html`
    <div class="character-form">
      <${Form} submit=${submit} onSubmit=${save} actions=${actions}>
        <${Tabs} label="Parts of the sheet" open=${tab} onOpen=${setTab} tabs=${sections.map((section) => ({
          id: section.label, title: section.label, badge: problemsIn(section, problems).length,
          content: html`<${Members} fields=${section.fields} values=${values} path="" problems=${problems} onChange=${edited} />`,
        }))} />
        ${unplaced.map(({ text }) => html`<${Problem} problem=${text} />`)}
      <//>
    </div>`;
}
