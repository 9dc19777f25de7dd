// The screen for a ruleset that has none of its own. The protocol alone says enough to play it.
import { html } from '../ui/html.js';
import { boxAround, pointList, Surface } from '../ui/surface.js';
import { useDraft } from './draft.js';
import { MatchLayout } from './layout.js';
import { OptionList, useInterventions } from './options.js';
import { Prompt } from './prompt.js';
/** @import {Entity} from 'protocol' */
/** @import {Game} from './game.js' */

/** The first `name` field in a value, at any depth. @param {unknown} value @returns {string | undefined} */
const nameIn = (value) =>
  value && typeof value === 'object' ? ('name' in value ? String(value.name) : Object.values(value).map(nameIn).find(Boolean)) : undefined;

/** @param {{game: Game}} props */
export default function PlainScreen({ game }) {
  const draft = useDraft(game);
  const interventions = useInterventions(game);
  const entities = [...game.mirror.entities.values()];
  const nameOf = (/** @type {number} */ id) => `${nameIn(game.mirror.entities.get(id)) ?? ''} #${id}`;
  const outlines = entities.flatMap(({ piece }) => (piece?.outline ? [piece.outline] : []));
  const board = outlines.length === 0 ? html`<${State} entities=${entities} />` : html`
    <${Surface} label="Map" bounds=${boxAround(outlines.flat())} onTap=${draft.place}>
      ${outlines.map((outline) => html`<polygon class="plain-piece" points=${pointList(outline)} />`)}
      ${draft.point && html`<circle class="plain-aim" cx=${draft.point.x} cy=${draft.point.y} />`}
    <//>`;
  return html`
    <${MatchLayout} game=${game} board=${board} prompt=${html`<${Prompt} game=${game} draft=${draft} nameOf=${nameOf} />`} tabs=${[
      { id: 'state', title: 'State', content: html`<${State} entities=${entities} />` },
      { id: 'any-time', title: 'At any time', content: html`<${OptionList} intervention options=${interventions} draft=${draft} />` },
    ]} />`;
}

/** @param {{entities: Entity[]}} props */
const State = ({ entities }) => html`<pre>${entities.map((entity) => JSON.stringify(entity)).join('\n')}</pre>`;
