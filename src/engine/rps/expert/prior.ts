import { softmax } from "../../numbers";
import { NONE, type Past, throwAgo } from "../history";
import { WEAPON_SETS } from "../weapons";
import { layoutOf } from "./model";
import { rowOf, spreadOf } from "./patterns";
import type { Reading } from "./predictors";

// How people play the classic game: a small network that scores each of the three throws with the same weights.

export interface PriorWeights {
  /** What people in general do, by table row and value. */
  crowd: ArrayLike<number>;
  /** From the inputs straight to the score. */
  direct: ArrayLike<number>;
  /** By hidden unit and input. */
  hidden: ArrayLike<number>;
  output: ArrayLike<number>;
}

/** What the network is told about one candidate throw. */
export interface Evidence {
  /** It begins with the leanings of the predictors of the opponent's habits, in their order. */
  inputs: number[];
  crowdCells: number[];
}

export const PRIOR_LAYOUT = layoutOf(WEAPON_SETS.classic);
const { set: CLASSIC, tables: TABLES, predictorsPerSide: HABITS } = PRIOR_LAYOUT;

/** How many of both sides' last throws are inputs. */
const LAGS = 6;

/** How many predictors of our own habits are inputs, from the simplest on. */
const MIRRORED = 18;

export function gatherEvidence(past: Past, { clues: [clues], leanings }: Reading, weapon: number): Evidence {
  const inputs: number[] = [];
  for (let predictor = 0; predictor < HABITS; predictor++) inputs.push(leanings[predictor * 3 + weapon]);

  // People who have noticed one of our habits throw what beats it.
  const victim = (weapon + 2) % 3;
  for (let predictor = HABITS; predictor < HABITS + MIRRORED; predictor++)
    inputs.push(leanings[predictor * 3 + victim]);

  for (let ago = 1; ago <= LAGS; ago++) {
    const own = throwAgo(past.theirs, ago);
    const other = throwAgo(past.mine, ago);
    if (own === NONE) inputs.push(0, 0, 0, 0);
    else
      inputs.push(
        sameness(weapon, own),
        CLASSIC.payoff[weapon][own] / 2,
        sameness(weapon, other),
        CLASSIC.payoff[weapon][other] / 2,
      );
  }
  const result = clues.result1 === NONE ? 0 : clues.result1 - 1;
  inputs.push(1, result / 2, Math.abs(result) / 2, 4 / (past.rounds + 4), 40 / (past.rounds + 40));

  const crowdCells: number[] = [];
  for (const table of TABLES) {
    const row = rowOf(table, clues);
    if (row !== NONE) crowdCells.push(row * 3 + spreadOf(PRIOR_LAYOUT.spreads, table.aspect, clues).values[weapon]);
  }
  return { inputs, crowdCells };
}

function sameness(weapon: number, other: number): number {
  return (weapon === other ? 1 : 0) - 1 / 3;
}

/** The candidate's score. Each hidden unit's activity goes into `activity`, if given. */
export function scoreThrow(weights: PriorWeights, { inputs, crowdCells }: Evidence, activity?: number[]): number {
  const { crowd, direct, hidden, output } = weights;
  let score = 0;
  for (const cell of crowdCells) score += crowd[cell];
  for (let input = 0; input < inputs.length; input++) score += direct[input] * inputs[input];
  for (let unit = 0, at = 0; unit < output.length; unit++) {
    let signal = 0;
    for (let input = 0; input < inputs.length; input++, at++) signal += hidden[at] * inputs[input];
    if (signal > 0) score += output[unit] * signal;
    if (activity) activity[unit] = Math.max(0, signal);
  }
  return score;
}

export function priorForecast(weights: PriorWeights, past: Past, reading: Reading): number[] {
  return softmax(CLASSIC.weapons.map((weapon) => scoreThrow(weights, gatherEvidence(past, reading, weapon))));
}

/** How much each input adds to the candidate's score, through whichever hidden units are active. */
export function contributions(weights: PriorWeights, evidence: Evidence): number[] {
  const { inputs } = evidence;
  const activity: number[] = [];
  scoreThrow(weights, evidence, activity);
  return inputs.map((value, input) => {
    let slope = weights.direct[input];
    for (let unit = 0; unit < activity.length; unit++) {
      if (activity[unit] > 0) slope += weights.output[unit] * weights.hidden[unit * inputs.length + input];
    }
    return slope * value;
  });
}
