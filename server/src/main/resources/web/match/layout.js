import { html, stylesheet } from '../ui/html.js';
import { Emblem, seatClass } from '../ui/icons.js';
import { Tabs } from '../ui/tabs.js';
import { AboutMatch } from './about.js';
import { Bank } from './clocks.js';
import { ownDecision, playerName } from './game.js';
import { Log } from './log.js';
/** @import {ComponentChildren} from 'preact' */
/** @import {Event} from 'protocol' */
/** @import {Tab} from '../ui/tabs.js' */
/** @import {Game} from './game.js' */

stylesheet(import.meta.resolve('./match.css'));

/**
 * The frame that every ruleset's screen fills. It adds the Log and Match tabs, and the game's slots.
 * @param {object} props
 * @param {Game} props.game
 * @param {ComponentChildren} [props.banner] The strip across the top. By default it shows the seats and their clocks.
 * @param {ComponentChildren} props.board
 * @param {ComponentChildren} props.prompt
 * @param {Tab[]} [props.tabs]
 * @param {string} [props.tab] With `onTab`, for a screen that opens tabs itself.
 * @param {(id: string) => void} [props.onTab]
 * @param {(event: Event) => string} [props.toneOf] The CSS class of an event's line in the log.
 */
export function MatchLayout({ game, banner, board, prompt, tabs = [], tab, onTab, toneOf }) {
  const { slots = {}, mirror } = game;
  const all = [
    { id: 'log', title: 'Log', content: html`<${Log} log=${mirror.log} toneOf=${toneOf} />` },
    ...tabs,
    ...(slots.tabs ?? []),
    { id: 'match', title: 'Match', content: html`<${AboutMatch} game=${game} />` },
  ];
  return html`
    <div class="match ${ownDecision(game)?.reaction ? 'reacting' : ''}" data-sequence=${mirror.sequence}>
      <div class="banner">${banner ?? html`<${Seats} game=${game} />`}</div>
      <div class="board">${board}</div>
      <aside class="side">
        <div class="acting">${slots.above}${slots.prompt ?? prompt}</div>
        <${Tabs} label="Panels" tabs=${all} open=${tab} onOpen=${onTab} />
      </aside>
    </div>`;
}

/** @param {{game: Game}} props */
const Seats = ({ game }) => html`
  <ul class="plain row seats">
    ${game.info.seats?.map(({ role }, seat) => html`
      <li class=${seatClass(seat)} aria-current=${game.mirror.decision && (game.mirror.decision.seat ?? 0) === seat}>
        <${Emblem} seat=${seat} /> <b><bdi>${playerName(game.info, seat)}</bdi></b>
        <small>${role}${seat === game.seat ? ' (you)' : ''}</small> <${Bank} game=${game} seat=${seat} />
      </li>`)}
  </ul>`;
