import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Random } from "../random";

// All chance in a contest comes from its one secret seed, through SHA-256. `seededRandom` would not do: its 32 bits can
// be run backwards, or looked up from a few throws.

/** The seed for one occasion. It tells nothing of the secret, or of any other occasion's seed. */
export function seedFor(secret: string | number, ...occasion: (string | number)[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([String(secret), ...occasion]))));
}

/** A repeatable source whose past numbers tell nothing of its next. */
export function diceFrom(seed: string): Random {
  let blocks = 0;
  let numbers: number[] = [];
  return () => {
    if (numbers.length === 0) {
      const block = new DataView(sha256(utf8ToBytes(`${seed} ${blocks++}`)).buffer);
      numbers = Array.from({ length: block.byteLength / 4 }, (_, index) => block.getUint32(4 * index) / 2 ** 32);
    }
    return numbers.shift() ?? 0;
  };
}
