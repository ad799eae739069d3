import { NONE, relate, throwAgo } from "../history";
import type { Aspect, Clue } from "../thinking";
import type { WeaponSet } from "../weapons";

/** A kind of habit: given these clues, the next throw tends to have the same aspect as it had before. */
export interface Pattern {
  clues: readonly Clue[];
  aspect: Aspect;
}

const RELATIVE_CLUES: readonly Clue[][] = [[], ["result1"], ["roundMod2"], ["roundMod6"]];

/** Simplest first, so that the simplest of equally good habits is the one explained. */
const PATTERNS: readonly Pattern[] = [
  ...about("weapon", [[], ["own1"], ["other1"], ["result1"]]),
  ...about("change", [...RELATIVE_CLUES, ["change1"], ["result1", "change1"], ["change2", "change1"]]),
  ...about("answer", [...RELATIVE_CLUES, ["answer1"], ["result1", "answer1"]]),
  ...about("change", [["result2", "result1", "change1"]]),
  ...about("weapon", [
    ["own1", "other1"],
    ["own2", "own1"],
    ["other2", "other1"],
    ["own3", "own2", "own1"],
    ["other3", "other2", "other1"],
  ]),
];

function about(aspect: Aspect, clueLists: readonly Clue[][]): Pattern[] {
  return clueLists.map((clues) => ({ clues, aspect }));
}

export type Clues = Record<Clue, number>;

export function readClues(set: WeaponSet, rounds: number, own: string, other: string): Clues {
  const own1 = throwAgo(own, 1);
  const own2 = throwAgo(own, 2);
  const own3 = throwAgo(own, 3);
  const other1 = throwAgo(other, 1);
  const other2 = throwAgo(other, 2);
  const other3 = throwAgo(other, 3);
  return {
    own1,
    own2,
    own3,
    other1,
    other2,
    other3,
    result1: relate(set, own1, other1),
    result2: relate(set, own2, other2),
    change1: relate(set, own1, own2),
    change2: relate(set, own2, own3),
    answer1: relate(set, own1, other2),
    roundMod2: rounds % 2,
    roundMod6: rounds % 6,
  };
}

/** How many values a clue can take. */
function clueRange({ weapons }: WeaponSet, clue: Clue): number {
  if (clue.startsWith("own") || clue.startsWith("other")) return weapons.length;
  if (clue === "roundMod2") return 2;
  return clue === "roundMod6" ? 6 : 3;
}

/** The value that each weapon would count as, and its portion of that count where weapons share a value. */
export interface Spread {
  values: number[];
  portions: number[];
}

export interface Spreads {
  plain: Spread;
  relativeTo: Spread[];
}

export function makeSpreads(set: WeaponSet): Spreads {
  const spread = (values: number[]): Spread => ({
    values,
    portions: values.map((value) => 1 / values.filter((other) => other === value).length),
  });
  return {
    plain: spread([...set.weapons]),
    relativeTo: set.weapons.map((last) => spread(set.weapons.map((weapon) => relate(set, weapon, last)))),
  };
}

export function spreadOf({ plain, relativeTo }: Spreads, aspect: Aspect, clues: Clues): Spread {
  return aspect === "weapon" ? plain : relativeTo[aspect === "change" ? clues.own1 : clues.other1];
}

/** A pattern's place in an array of counts: one row for each combination of its clues. */
export interface Table extends Pattern {
  ranges: readonly number[];
  firstRow: number;
}

export function layOutTables(set: WeaponSet): { tables: Table[]; rows: number } {
  const tables: Table[] = [];
  let rows = 0;
  for (const pattern of PATTERNS) {
    const ranges = pattern.clues.map((clue) => clueRange(set, clue));
    const size = ranges.reduce((product, range) => product * range, 1);
    tables.push({ clues: pattern.clues, aspect: pattern.aspect, ranges, firstRow: rows });
    rows += size;
  }
  return { tables, rows };
}

/** The row that applies now, or `NONE` if too few rounds have been played. */
export function rowOf(table: Table, clues: Clues): number {
  if (table.aspect !== "weapon" && clues.own1 === NONE) return NONE;
  let row = 0;
  for (let index = 0; index < table.clues.length; index++) {
    const value = clues[table.clues[index]];
    if (value === NONE) return NONE;
    row = row * table.ranges[index] + value;
  }
  return table.firstRow + row;
}
