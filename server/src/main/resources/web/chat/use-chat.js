import { useLayoutEffect, useState } from 'preact/hooks';
import { useMessages, useSession } from '../net/session.js';
/** @import {ChatLine, ChatRequest, Speaker} from 'protocol' */

/** @typedef {ReturnType<typeof useChat>} Talk */

const MAX_LINES = 1000;

/**
 * Listens to a match's chat for as long as the component is shown.
 * @param {string} address its id or invitation
 * @param {string} standing Changes when this viewer may hear more or less, as on taking a seat or at the end.
 */
export function useChat(address, standing) {
  const { request, epoch, welcome } = useSession();
  const [heard, setHeard] = useState({ lines: /** @type {ChatLine[]} */ ([]), muted: /** @type {Speaker[]} */ ([]) });
  const [readUntil, setReadUntil] = useState(() => Number(sessionStorage.getItem(`warptable.read.${address}`)));
  const [typed, setTyped] = useState('');
  const send = (/** @type {Partial<ChatRequest>} */ chat) => request({ chat: { matchId: address, ...chat } });

  useMessages(({ chat }) => {
    if (chat?.matchId !== address.split('.')[0]) return;
    const { snapshot, lines = [], muted = [] } = chat;
    setHeard((old) => (snapshot ? { lines, muted } : { ...old, lines: [...old.lines, ...lines].slice(-MAX_LINES) }));
  });
  // Refusals are ignored: a viewer who may not listen may not watch either, and the match page reports that.
  useLayoutEffect(() => void send({ listen: true }).catch(() => {}), [epoch, standing]);
  useLayoutEffect(() => () => void send({ listen: false }).catch(() => {}), []);

  return {
    ...heard,
    unread: heard.lines.filter(({ atMillis, speaker }) => Number(atMillis) > readUntil && speaker?.playerId !== welcome.playerId).length,
    markRead() {
      const latest = Math.max(0, ...heard.lines.map(({ atMillis }) => Number(atMillis)));
      sessionStorage.setItem(`warptable.read.${address}`, String(latest));
      setReadUntil(latest);
    },
    /** The unsent text, kept here so that it survives a switch to another tab of the panel. */
    typed,
    setTyped,
    send,
  };
}
