// Who is here, and the hooks by which a page talks to the server.
import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { toast } from '../ui/toast.js';
import { Connection, Refused } from './connection.js';
import { guestName } from './guest-names.js';
/** @import {ClientMessage, Hello, ServerMessage, Welcome} from 'protocol' */

/**
 * @typedef {object} SignedIn
 * @property {Connection} connection
 * @property {Welcome} welcome
 * @property {number} epoch Changes with every reconnection, after which a watch must be asked for again.
 * @property {(body: ClientMessage) => Promise<ServerMessage>} request Rides out a lost connection, and applies once.
 * @property {(identity: Hello) => Promise<void>} signIn The present player stays if it is refused.
 * @property {() => Promise<void>} signOut Goes on as a new guest.
 * @property {(change: Welcome) => void} amend Records what the server has changed about this player.
 */

const TOKEN = 'warptable.token';

export const Session = createContext(/** @type {SignedIn | undefined} */ (undefined));

/** Pages are shown only once there is one. */
export const useSession = () => /** @type {SignedIn} */ (useContext(Session));

/** Connects as the player whom this browser remembers, or else as a new guest. */
export function useConnection() {
  const [session, setSession] = useState(/** @type {SignedIn | undefined} */ (undefined));
  const [trouble, setTrouble] = useState('');

  useLayoutEffect(() => {
    /** @type {Connection | undefined} */
    let current;
    let epoch = 0;
    const amend = (/** @type {Welcome} */ change) => setSession((old) => old && { ...old, welcome: { ...old.welcome, ...change } });

    function signOut() {
      localStorage.removeItem(TOKEN);
      current?.close();
      current = undefined;
      setSession(undefined);
      return signIn({ name: guestName() }).catch((problem) => setTrouble(problem.message));
    }

    /** @param {Refused} problem */
    function lost(problem) {
      if (problem.code !== 'REFUSAL_CODE_UNAUTHENTICATED') return setTrouble(problem.message);
      toast('You have been signed out.');
      signOut();
    }

    /** @param {Hello} identity @returns {Promise<void>} */
    function signIn(identity) {
      return new Promise((resolve, reject) => {
        const connection = new Connection(identity, {
          welcomed(welcome) {
            if (welcome.token) localStorage.setItem(TOKEN, welcome.token);
            if (current !== connection) current?.close();
            current = connection;
            setTrouble('');
            setSession({ connection, welcome, epoch: ++epoch, request, signIn, signOut, amend });
            resolve();
          },
          dropped: () => setTrouble('The server is not answering. Reconnecting…'),
          turnedAway: (refusal) => (current === connection ? lost : reject)(new Refused(refusal)),
        });
        const request = connection.request.bind(connection);
      });
    }

    const token = localStorage.getItem(TOKEN);
    if (token) signIn({ token }).catch(lost);
    else signOut();
  }, []);

  return { session, trouble };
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
