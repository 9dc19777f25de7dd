// Rolls a record's dice again from the revealed secrets, by the derivation in docs/reference/dice.md.
import 'js-sha256';
/** @import {DiceKey, MatchLog, SeatInfo} from 'protocol' */

/** @typedef {{open: number, hidden: number, unchecked: number, problem?: string}} Verdict Counts of dice. */

// Browsers withhold WebCrypto from a page on plain HTTP, as on a home network. This library sets a global, and exports nothing.
const { sha256 } = /** @type {typeof window & typeof import('js-sha256')} */ (window);

const WORDS = 65536;
const WORDS_IN_BLOCK = 16;

class Mismatch extends Error {}

class Stream {
  /** @type {number[] | undefined} */
  #key;
  /** @type {DataView | undefined} */
  #block;
  #position = 0;

  /** Changes the key, and keeps the position in the stream. @param {string | undefined} secret @param {string | undefined} commitment @param {SeatInfo[]} seats */
  rekey(secret = '', commitment, seats) {
    const bytes = Uint8Array.from(secret.match(/../g) ?? [], (pair) => parseInt(pair, 16));
    if (bytes.length !== 32 || sha256.hex(bytes) !== commitment) throw new Mismatch('A secret does not match its commitment.');
    this.#key = sha256.hmac.array(bytes, seats.flatMap(({ entropy = '' }) => sha256.array(new TextEncoder().encode(entropy))));
    this.#block = undefined;
  }

  /** @param {number} sides @returns {number} */
  roll(sides) {
    if (!this.#key || !(sides >= 1 && sides <= WORDS)) throw new Mismatch('A die cannot be rolled again.');
    const index = this.#position % WORDS_IN_BLOCK;
    if (!this.#block || index === 0) {
      const counter = new DataView(new ArrayBuffer(8));
      counter.setUint32(4, Math.floor(this.#position / WORDS_IN_BLOCK));
      this.#block = new DataView(sha256.hmac.arrayBuffer(this.#key, counter.buffer));
    }
    const word = this.#block.getUint16(index * 2);
    this.#position++;
    return word < WORDS - (WORDS % sides) ? (word % sides) + 1 : this.roll(sides);
  }
}

/** @param {MatchLog} record @returns {Verdict} */
export function checkDice({ match, whole, entries = [] }) {
  const verdict = { open: 0, hidden: 0, unchecked: 0 };
  const streams = { open: new Stream(), hidden: new Stream() };
  const [keys, seats] = [[...(match?.keys ?? [])], match?.seats ?? []];

  /** @param {DiceKey} key */
  function rekey(key = {}) {
    streams.open.rekey(key.secret, key.commitment, seats);
    if (whole) streams.hidden.rekey(key.hiddenSecret, key.hiddenCommitment, seats);
  }

  try {
    rekey(keys.shift());
    entries.forEach(({ step }, index) => {
      for (const { audience, notice, rolls = [] } of step?.events ?? []) {
        if (notice?.kind === 'NOTICE_KIND_REKEYED') {
          if (keys[0]?.commitment !== notice.commitment) throw new Mismatch('A new secret is not the one that was announced.');
          rekey(keys.shift());
        }
        const kind = !audience ? 'open' : whole ? 'hidden' : 'unchecked';
        for (const { dice = [], sides = 0 } of rolls) {
          for (const face of dice) {
            const due = kind === 'unchecked' ? face : streams[kind].roll(sides);
            if (due !== face) throw new Mismatch(`In step ${index + 1} a D${sides} shows ${face}, but the secret gives ${due}.`);
            verdict[kind]++;
          }
        }
      }
    });
    if (keys.length > 0) throw new Mismatch('A secret was never announced.');
    return verdict;
  } catch (problem) {
    if (problem instanceof Mismatch) return { ...verdict, problem: problem.message };
    throw problem;
  }
}
