// The current player's session, and the hooks by which a page talks to the server.
import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { connect } from './identity.js';
/** @import {ClientMessage, ServerMessage, Welcome} from 'protocol' */
/** @import {Connection} from './connection.js' */
/** @import {Presence} from './identity.js' */

/**
 * @typedef {object} SignedIn
 * @property {Connection} connection
 * @property {Welcome} welcome
 * @property {number} epoch Changes with every reconnection, after which a watch must be asked for again.
 * @property {(body: ClientMessage) => Promise<ServerMessage>} request Sends a request, again after a lost connection. The server applies it once.
 */

export const Session = createContext(/** @type {SignedIn | undefined} */ (undefined));

/** The current session. A page is shown only once there is one. */
export const useSession = () => /** @type {SignedIn} */ (useContext(Session));

/** Connects as the player whom this browser remembers, or else as a new guest. */
export function useConnection() {
  const [{ player, offline, refusal }, setPresence] = useState(/** @type {Presence} */ ({}));
  useLayoutEffect(() => connect(setPresence), []);
  const request = useMemo(() => player?.connection.request.bind(player.connection), [player?.connection]);
  const session = useMemo(() => player && request && { connection: player.connection, welcome: player.welcome, epoch: player.epoch, request }, [player]);
  return { session, offline, refusal };
}

/**
 * The reply to a request that changes nothing. It is asked again when the request or `version` changes, after a
 * reconnection, and `every` so many milliseconds while the tab is in view. An older reply to the same request stays
 * until the newer one comes; `fresh` says that it has.
 * @param {ClientMessage | undefined | false} body Nothing is asked without one.
 * @param {{every?: number, version?: unknown}} [options]
 * @returns {{reply?: ServerMessage, problem?: Error, fresh: boolean, reload: () => void}}
 */
export function useReply(body, { every, version } = {}) {
  const { request, connection, epoch } = useSession();
  const key = body ? JSON.stringify(body) : '';
  const [got, setGot] = useState(/** @type {{key?: string, version?: unknown, reply?: ServerMessage, problem?: Error}} */ ({}));
  const [round, setRound] = useState(0);
  const reload = () => setRound((old) => old + 1);

  useLayoutEffect(() => {
    if (!body) return undefined;
    let wanted = true;
    request(body).then(
      (reply) => wanted && setGot({ key, version, reply }),
      (problem) => wanted && setGot({ key, version, problem }));
    return () => (wanted = false);
  }, [key, version, round, epoch]);

  useEffect(() => {
    if (!every) return undefined;
    const timer = setInterval(() => connection.ready && !document.hidden && reload(), every);
    return () => clearInterval(timer);
  }, [every, connection]);

  return got.key === key ? { ...got, fresh: got.version === version, reload } : { fresh: false, reload };
}

/** Hears every message from the server while the component is shown. @param {(message: ServerMessage) => void} hear */
export function useMessages(hear) {
  const { connection } = useSession();
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(() => connection.subscribe((message) => latest.current(message)), [connection]);
}
