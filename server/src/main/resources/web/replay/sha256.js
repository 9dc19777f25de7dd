// SHA-256 (FIPS 180-4) and its HMAC. Browsers withhold their own from a plain HTTP page, as on a home network.

const BLOCK = 64;
const PRIMES = Array.from({ length: 310 }, (_, n) => n + 2).filter((n, _, all) => all.every((by) => by >= n || n % by));
const fraction = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
const turn = (/** @type {number} */ word, /** @type {number} */ by) => (word >>> by) | (word << (32 - by));

/** @param {Uint8Array} bytes */
export function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK) * BLOCK);
  padded.set([...bytes, 0x80]);
  const words = new DataView(padded.buffer);
  words.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));
  let hash = INITIAL;
  for (let at = 0; at < padded.length; at += BLOCK) {
    const schedule = new Int32Array(ROUNDS.length);
    let [a, b, c, d, e, f, g, h] = hash;
    for (let i = 0; i < ROUNDS.length; i++) {
      const [far, near] = [schedule[i - 15], schedule[i - 2]];
      schedule[i] = i < 16 ? words.getInt32(at + i * 4)
        : schedule[i - 16] + (turn(far, 7) ^ turn(far, 18) ^ (far >>> 3)) + schedule[i - 7] + (turn(near, 17) ^ turn(near, 19) ^ (near >>> 10));
      const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[i] + schedule[i];
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    hash = [a, b, c, d, e, f, g, h].map((word, i) => (word + hash[i]) | 0);
  }
  return Uint8Array.from(hash.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/** @param {Uint8Array} key of at most 64 bytes @param {Uint8Array} message */
export function hmac(key, message) {
  const pad = (/** @type {number} */ mask) => Array.from({ length: BLOCK }, (_, i) => (key[i] ?? 0) ^ mask);
  return sha256(Uint8Array.of(...pad(0x5c), ...sha256(Uint8Array.of(...pad(0x36), ...message))));
}
