import { NONE, throwAt } from "../history";

/** The most recent earlier stretch of rounds that looks like the present. */
export interface Echo {
  length: number;
  /** The index of the round that came after it, or `NONE`. */
  sequel: number;
}

const LONGEST = 24;

/** A round is one number, with the opponent's throw in the low bits. Echoes are sought in theirs, ours and both. */
const MASKS = [0o07, 0o70, 0o77];
export const ECHO_KINDS = MASKS.length;

export function findEchoes(theirs: string, mine: string): Echo[] {
  const rounds = new Array<number>(theirs.length);
  for (let at = 0; at < rounds.length; at++) rounds[at] = throwAt(theirs, at) | (throwAt(mine, at) << 3);
  return MASKS.map((mask) => findEcho(rounds, mask));
}

function findEcho(rounds: number[], mask: number): Echo {
  const last = rounds.length - 1;
  let longest = 0;
  let sequel = NONE;
  for (let end = last - 1; end >= longest && longest < LONGEST; end--) {
    let length = 0;
    while (length <= end && length < LONGEST && ((rounds[end - length] ^ rounds[last - length]) & mask) === 0) length++;
    if (length > longest) {
      longest = length;
      sequel = end + 1;
    }
  }
  return { length: longest, sequel };
}
