/** @import {ClientMessage, Hello, Refusal, RefusalCode, ServerMessage, Welcome} from 'protocol' */

const PROTOCOL_VERSION = 1;
const LONGEST_WAIT_MS = 3000;
const FIRST_HELLO_TIMEOUT_MS = 3000;
const LONGEST_HELLO_TIMEOUT_MS = 10_000;
const MAX_CONNECTIONS_PER_REQUEST = 4;

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} welcomed Called after every hello, before unanswered requests go again.
 * @property {() => void} dropped The connection is being tried again.
 * @property {(refusal: Refusal) => void} turnedAway The hello was refused, which ends the connection.
 *
 * @typedef {{text: string, connections: number, resolve: (reply: ServerMessage) => void,
 *   reject: (problem: Error) => void}} Waiting
 */

/** A request that the server refused, in its words. */
export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor({ code, message }) {
    super(message);
    /** @type {RefusalCode | undefined} */
    this.code = code;
  }
}

/** A WebSocket that reconnects by itself, and sends each request again under its own id until it is answered. */
export class Connection {
  /** @type {Map<string, Waiting>} */
  #waiting = new Map();
  /** @type {Set<(message: ServerMessage) => void>} */
  #subscribers = new Set();
  /** @type {WebSocket | undefined} */
  #socket;
  // A random start, so that no other tab or visit of this player uses the same ids.
  #lastId = crypto.getRandomValues(new BigUint64Array(1))[0] >> 2n;
  #ready = false;
  #closed = false;
  #failures = 0;
  #silentBeats = 0;
  #heartbeat = 0;
  #deadline = 0;
  #complaint = '';
  #identity;
  #listener;

  /** @param {Hello} identity @param {Listener} listener */
  constructor(identity, listener) {
    this.#identity = identity;
    this.#listener = listener;
    this.#dial();
  }

  get ready() {
    return this.#ready;
  }

  /** Sends a request, and resolves to its reply or rejects with {@link Refused}. @param {ClientMessage} body @returns {Promise<ServerMessage>} */
  request(body) {
    const requestId = String(++this.#lastId);
    return new Promise((resolve, reject) => {
      const text = JSON.stringify({ requestId, ...body });
      this.#waiting.set(requestId, { text, connections: 0, resolve, reject });
      this.#transmit(requestId);
    });
  }

  /** Passes every message, replies included, to the subscriber. Returns a function that unsubscribes. @param {(message: ServerMessage) => void} subscriber */
  subscribe(subscriber) {
    this.#subscribers.add(subscriber);
    return () => void this.#subscribers.delete(subscriber);
  }

  /** Closes the connection, and never reconnects. */
  close() {
    this.#closed = true;
    this.#hangUp();
  }

  #dial() {
    if (this.#closed) return;
    const url = new URL('ws', location.href);
    url.protocol = location.protocol === 'https:' ? 'wss:' : 'ws:';
    const socket = (this.#socket = new WebSocket(url));
    const hello = { protocolVersion: PROTOCOL_VERSION, narrate: true, ...this.#identity };
    socket.onopen = () => socket.send(JSON.stringify({ hello }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#redial();
    // A frozen server still accepts connections, so a hello has a deadline. Only a token's does: a password is slow to check,
    // and a link works only once.
    if (this.#identity.token) {
      this.#deadline = setTimeout(() => this.#redial(), Math.min(LONGEST_HELLO_TIMEOUT_MS, FIRST_HELLO_TIMEOUT_MS * (1 + this.#failures)));
    }
  }

  #hangUp() {
    this.#ready = false;
    clearInterval(this.#heartbeat);
    clearTimeout(this.#deadline);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #redial() {
    this.#hangUp();
    this.#listener.dropped();
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** this.#failures++);
    setTimeout(() => this.#dial(), wait * (0.5 + Math.random() / 2));
  }

  /** @param {string} requestId */
  #transmit(requestId) {
    const request = this.#waiting.get(requestId);
    if (request && this.#ready) this.#socket?.send(request.text);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#silentBeats = 0;
    if (message.welcome) {
      this.#welcome(message.welcome);
    } else if (this.#ready) {
      this.#subscribers.forEach((subscriber) => subscriber(message));
      this.#settle(message);
    } else if (message.refusal?.retryAfterMillis && this.#identity.token) {
      this.#redial();
    } else if (message.refusal) {
      this.#hangUp();
      this.#listener.turnedAway(message.refusal);
    }
  }

  /** @param {Welcome} welcome */
  #welcome(welcome) {
    if (welcome.token) this.#identity = { token: welcome.token };
    this.#ready = true;
    this.#failures = 0;
    clearTimeout(this.#deadline);
    this.#heartbeat = setInterval(() => this.#beat(), (welcome.heartbeatSeconds ?? 1) * 500);
    const older = [...this.#waiting];
    this.#listener.welcomed(welcome);
    for (const [requestId, request] of older) {
      // A request that makes the server hang up, such as too large a file, would be resent for ever without this limit.
      if (++request.connections < MAX_CONNECTIONS_PER_REQUEST) {
        this.#transmit(requestId);
      } else {
        this.#waiting.delete(requestId);
        request.reject(new Error(this.#complaint || 'The connection dropped each time that was sent.'));
      }
    }
    this.#complaint = '';
  }

  #beat() {
    if (++this.#silentBeats > 2) this.#redial();
    else this.#socket?.send(JSON.stringify({ ping: {} }));
  }

  /** @param {ServerMessage} message */
  #settle(message) {
    const { requestId = '', refusal } = message;
    const request = this.#waiting.get(requestId);
    if (!request) {
      this.#complaint = refusal?.message ?? this.#complaint;
    } else if (refusal?.retryAfterMillis && refusal.retryAfterMillis <= LONGEST_WAIT_MS) {
      setTimeout(() => this.#transmit(requestId), refusal.retryAfterMillis);
    } else {
      this.#waiting.delete(requestId);
      if (refusal) request.reject(new Refused(refusal));
      else request.resolve(message);
    }
  }
}
