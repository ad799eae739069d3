import { NONE, type Past, rewind, throwAgo, throwAt } from "../history";
import { type Echo, findEchoes } from "./echoes";
import { COUNT_DECAYS, countsAt, type Layout, type Model, SIDES } from "./model";
import { type Clues, readClues, rowOf, spreadOf } from "./patterns";

/** What every predictor makes of the coming round. */
export interface Reading {
  /** For each side. */
  clues: Clues[];
  echoes: Echo[];
  /** By predictor and weapon: how much likelier than even each throw seems. All 0 where there is no evidence. */
  leanings: Float64Array;
}

/** Added evenly to each row, so that a small count gives a weak forecast. */
const SMOOTHING = 1;

function cluesOfBothSides({ set, rounds, mine, theirs }: Past): Clues[] {
  return [readClues(set, rounds, theirs, mine), readClues(set, rounds, mine, theirs)];
}

/** Adds the last round of `past` to every table. */
export function countLastRound(layout: Layout, { counts }: Model, past: Past): void {
  const { set, tables } = layout;
  cluesOfBothSides(rewind(past, 1)).forEach((clues, side) => {
    const weapon = throwAgo(side === 0 ? past.theirs : past.mine, 1);
    for (const table of tables) {
      const row = rowOf(table, clues);
      if (row === NONE) continue;
      const seen = spreadOf(layout.spreads, table.aspect, clues).values[weapon];
      for (let decay = 0; decay < COUNT_DECAYS.length; decay++) {
        const start = countsAt(layout, side, row, decay);
        for (let value = 0; value < set.weapons.length; value++) counts[start + value] *= COUNT_DECAYS[decay];
        counts[start + seen]++;
      }
    }
  });
}

export function read(layout: Layout, { counts }: Model, past: Past): Reading {
  const size = layout.set.weapons.length;
  const reading = {
    clues: cluesOfBothSides(past),
    echoes: findEchoes(past.theirs, past.mine),
    leanings: new Float64Array(layout.predictors * size),
  };
  for (let side = 0; side < SIDES; side++) {
    const throws = side === 0 ? past.theirs : past.mine;
    let at = readTables(layout, counts, side, reading);
    for (const { length, sequel } of reading.echoes) {
      if (sequel !== NONE)
        leanTowards(reading.leanings, at, size, throwAt(throws, sequel), length / (length + 2 * SMOOTHING));
      at += size;
    }
  }
  return reading;
}

/** Fills in the leanings of one side's tables, and returns where they end. */
function readTables(layout: Layout, counts: Float32Array, side: number, { clues, leanings }: Reading): number {
  const size = layout.set.weapons.length;
  let at = side * layout.predictorsPerSide * size;
  for (const table of layout.tables) {
    const row = rowOf(table, clues[side]);
    if (row === NONE) {
      at += COUNT_DECAYS.length * size;
      continue;
    }
    const { values, portions } = spreadOf(layout.spreads, table.aspect, clues[side]);
    for (let decay = 0; decay < COUNT_DECAYS.length; decay++) {
      const start = countsAt(layout, side, row, decay);
      let total = 0;
      for (let value = 0; value < size; value++) total += counts[start + value];
      const even = total / size;
      const scale = 1 / (total + SMOOTHING);
      for (let weapon = 0; weapon < size; weapon++) {
        leanings[at++] = (counts[start + values[weapon]] * portions[weapon] - even) * scale;
      }
    }
  }
  return at;
}

/** Records a predictor that names one weapon, with a confidence from 0 to 1. */
export function leanTowards(
  leanings: Float64Array,
  at: number,
  size: number,
  weapon: number,
  confidence: number,
): void {
  for (let other = 0; other < size; other++)
    leanings[at + other] = confidence * ((other === weapon ? 1 : 0) - 1 / size);
}
