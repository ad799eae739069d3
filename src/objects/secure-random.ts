import type { Random } from "../engine/random";

const pool = new Uint32Array(64);
let used = pool.length;

/** Cryptographic randomness, for all live play and every secret. It is fetched in batches, since each call is slow. */
export const secureRandom: Random = () => {
  if (used === pool.length) {
    crypto.getRandomValues(pool);
    used = 0;
  }
  return pool[used++] / 2 ** 32;
};
