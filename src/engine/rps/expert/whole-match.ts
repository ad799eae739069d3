import { argmax } from "../../numbers";
import { NONE, throwAt } from "../history";
import { COUNT_DECAYS, countsAt, type Layout, type Model, SIDES } from "./model";
import { leanTowards, type Reading } from "./predictors";

// Predictors that each name one weapon from the whole match. Some programs keep their counts level, or counter our
// commonest throw. Then the counts differ too little to sway the tables, so these use only their order.

const CONFIDENCE = 0.5;
const SHORTEST_ECHO = 4;
const LONGEST_ECHO = 12;

/** Each side's rarest and commonest throw, and then the opponent's long echo. */
export function readWholeMatch(layout: Layout, { counts, record }: Model, { leanings }: Reading): void {
  const size = layout.set.weapons.length;
  const named = [0, 1].flatMap((side) => {
    // The first row counts every throw, whatever came before it.
    const start = countsAt(layout, side, 0, COUNT_DECAYS.indexOf(1));
    const own = counts.subarray(start, start + size);
    const rarest = own.indexOf(Math.min(...own));
    const commonest = argmax(own);
    return rarest === commonest ? [NONE, NONE] : [rarest, commonest];
  });
  [...named, longEcho(record)].forEach((weapon, index) => {
    const predictor = SIDES * layout.predictorsPerSide + index;
    if (weapon !== NONE) leanTowards(leanings, predictor * size, size, weapon, CONFIDENCE);
  });
}

/** What followed the longest earlier stretch like the present. */
function longEcho(record: string): number {
  let sequel = NONE;
  for (let length = SHORTEST_ECHO, end = record.length - 1; length <= LONGEST_ECHO; length++) {
    const start = record.lastIndexOf(record.slice(-length), end - length);
    if (start < 0 || record[start] === " ") break;
    end = start + length;
    sequel = throwAt(record, end);
  }
  return sequel;
}
