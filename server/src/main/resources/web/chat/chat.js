import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSession } from '../net/session.js';
import { Badge, Button, Problem } from '../ui/controls.js';
import { html, stylesheet } from '../ui/html.js';
import { Emblem } from '../ui/icons.js';
/** @import {ChatLine, MatchInfo} from 'protocol' */
/** @import {Talk} from './use-chat.js' */

stylesheet(import.meta.resolve('./chat.css'));

const FOLLOW_SLACK_PX = 80;
const TIME = new Intl.DateTimeFormat([], { timeStyle: 'short' });

/** @param {Talk} talk @param {MatchInfo} info */
export const chatTab = (talk, info) => ({ id: 'chat', title: 'Chat', badge: talk.unread, content: html`<${Chat} talk=${talk} info=${info} />` });

/** @param {{talk: Talk, info: MatchInfo}} props */
export function Chat({ talk, info }) {
  const scroller = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  const [problem, setProblem] = useState('');
  useLayoutEffect(() => {
    talk.markRead();
    if (following.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [talk.lines]);

  /** @param {SubmitEvent} event */
  function say(event) {
    event.preventDefault();
    const text = talk.typed.trim();
    if (!text) return;
    following.current = true;
    setProblem('');
    talk.setTyped('');
    talk.send({ say: text }).catch((refused) => {
      talk.setTyped((next) => next || text);
      setProblem(refused.message);
    });
  }

  /** @param {{currentTarget: HTMLElement}} event */
  function scrolled({ currentTarget: list }) {
    following.current = list.scrollTop + list.clientHeight >= list.scrollHeight - FOLLOW_SLACK_PX;
  }

  return html`
    <div class="chat">
      <div class="lines" ref=${scroller} role="log" aria-label="Chat" tabindex="0" onScroll=${scrolled}>
        <p class="muted notice">${whoHears(info)}</p>
        ${talk.lines.map((line) => html`<${Line} key="${line.channel} ${line.number}" line=${line} talk=${talk} />`)}
      </div>
      ${talk.muted.length > 0 && html`
        <details>
          <summary>Muted (${talk.muted.length})</summary>
          <div class="row">
            ${talk.muted.map(({ playerId, name }) => html`
              <${Button} key=${playerId} kind="small" onClick=${() => talk.send({ unmute: playerId })}>Unmute <bdi>${name}</bdi><//>`)}
          </div>
        </details>`}
      <${Problem} problem=${problem} />
      <form class="copyable" onSubmit=${say}>
        <input aria-label="Say something" placeholder="Say something" autocomplete="off" enterkeyhint="send" value=${talk.typed}
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => talk.setTyped(event.currentTarget.value)} />
        <button class="button">Send</button>
      </form>
    </div>`;
}

/** @param {MatchInfo} info */
function whoHears({ yourSeat, result, status, terms }) {
  if (result) return 'The match is over, so players and spectators hear each other.';
  if (yourSeat === undefined && status === 'MATCH_STATUS_OPEN') return 'The players will hear you once you have taken a seat.';
  if (yourSeat === undefined) return 'The players will not see what spectators say until the match is over.';
  return `The other players hear you, and so do spectators${terms?.spectatorDelaySeconds ? ', after their delay' : ''}.`;
}

/** @param {{line: ChatLine, talk: Talk}} props */
function Line({ line: { speaker: { playerId, name, username } = {}, text, seat, official, channel, atMillis }, talk }) {
  const { welcome } = useSession();
  const [open, setOpen] = useState(false);
  const own = playerId === welcome.playerId;
  return html`
    <div class="said ${own ? 'own' : ''}">
      <div class="row speaker">
        ${seat !== undefined && html`<${Emblem} seat=${seat} />`}
        ${own || official ? html`<b><bdi>${name}</bdi></b>`
          : html`<button type="button" aria-expanded=${open} onClick=${() => setOpen(!open)}><bdi>${name}</bdi></button>`}
        ${username && html`<${Badge}>@${username}<//>`}
        ${official && html`<${Badge} kind="gold">Judge<//>`}
        ${channel === 'CHAT_CHANNEL_GALLERY' && html`<${Badge} icon="eye">Spectator<//>`}
        <small>${TIME.format(Number(atMillis))}</small>
        ${open && html`<${Button} kind="small danger" onClick=${() => talk.send({ mute: playerId })}>Mute<//>`}
      </div>
      <p dir="auto">${text}</p>
    </div>`;
}
