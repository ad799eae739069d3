import { range } from "../numbers";
import { ALL_NINE, type Grid, HAS_LINE, lowestBit } from "./grid";

// These three constants were tuned in self-play.
const TO_MOVE = 1.25;
const DAMPING = 0.13;
const FREE_CHOICE = 0.27;

/** A set of cells as a number in base 3, so that two sets together index a table of 3^9 boards. */
const TERNARY = Int32Array.from(range(ALL_NINE + 1), (bits) => Number.parseInt(bits.toString(2), 3));
const UNKNOWN = -1;
const CHANCES = new Float32Array(3 ** 9).fill(UNKNOWN);

/** The chance of taking a small board, if its free cells were filled in random order by the toss of a coin. */
function chanceOfTaking(own: number, other: number): number {
  const index = TERNARY[own] + 2 * TERNARY[other];
  if (CHANCES[index] === UNKNOWN) CHANCES[index] = workOutChance(own, other);
  return CHANCES[index];
}

function workOutChance(own: number, other: number): number {
  if (HAS_LINE[own]) return 1;
  if (HAS_LINE[other] || (own | other) === ALL_NINE) return 0;
  let total = 0;
  let count = 0;
  for (let free = ALL_NINE ^ (own | other); free !== 0; free &= free - 1) {
    const cell = 1 << lowestBit(free);
    total += chanceOfTaking(own | cell, other) + chanceOfTaking(own, other | cell);
    count += 2;
  }
  return total / count;
}

/** Every side's chance in every small board of a grid: X's nine, and then O's. */
export function chancesIn(grid: Grid): Float32Array {
  // On first use this fills the table, since any board can be reached from the empty one.
  chanceOfTaking(0, 0);
  const chances = new Float32Array(18);
  for (const board of range(9)) updateChances(chances, grid, board);
  return chances;
}

export function updateChances(chances: Float32Array, { marks }: Grid, board: number): void {
  const ofX = TERNARY[marks[board]];
  const ofO = TERNARY[marks[9 + board]];
  chances[board] = CHANCES[ofX + 2 * ofO];
  chances[9 + board] = CHANCES[ofO + 2 * ofX];
}

/** The sum, over the eight large lines, of the product of one side's three chances. They start at `at`. */
function promiseOf(chances: Float32Array, at: number): number {
  // The boards are a to i, row by row.
  const a = chances[at];
  const b = chances[at + 1];
  const c = chances[at + 2];
  const d = chances[at + 3];
  const e = chances[at + 4];
  const f = chances[at + 5];
  const g = chances[at + 6];
  const h = chances[at + 7];
  const i = chances[at + 8];
  return a * (b * c + d * g) + i * (c * f + g * h) + e * (a * i + b * h + c * g + d * f);
}

/** How good the position is for the side to move, from about -10,000 to 10,000. */
export function evaluate(grid: Grid, chances: Float32Array): number {
  const mine = TO_MOVE * promiseOf(chances, 9 * grid.side);
  const theirs = promiseOf(chances, 9 - 9 * grid.side);
  const lead = (mine - theirs) / (mine + theirs + DAMPING) + (grid.hasFreeChoice ? FREE_CHOICE : 0);
  return (lead * 10_000) | 0;
}
