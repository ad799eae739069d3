import { range, softmax } from "../../src/engine/numbers";
import type { Random } from "../../src/engine/random";
import { makeModel } from "../../src/engine/rps/expert/model";
import { countLastRound, read } from "../../src/engine/rps/expert/predictors";
import {
  type Evidence,
  gatherEvidence,
  PRIOR_LAYOUT,
  type PriorWeights,
  scoreThrow,
} from "../../src/engine/rps/expert/prior";
import { type RecordedMatch, roundsOf } from "./matches";

const HIDDEN_UNITS = 12;
const EPOCHS = 8;
const EARLY_ROUNDS = 40;
const RATE = 0.08;
const WEIGHT_DECAY = 0.0003;

/** Each cell of the crowd's tables is seen rarely, and would learn noise at the full rate. */
const CROWD_RATE = RATE / 10;

/** One recorded round: the evidence for each throw, and the one that was made. */
export interface Example {
  round: number;
  candidates: Evidence[];
  thrown: number;
}

export function examplesOf(match: RecordedMatch): Example[] {
  const model = makeModel(PRIOR_LAYOUT, 0);
  return Array.from(roundsOf(match), ({ past, thrown }) => {
    if (past.rounds > 0) countLastRound(PRIOR_LAYOUT, model, past);
    const reading = read(PRIOR_LAYOUT, model, past);
    return {
      round: past.rounds,
      candidates: past.set.weapons.map((weapon) => gatherEvidence(past, reading, weapon)),
      thrown,
    };
  });
}

/** Weights that each slow down as their gradients add up (AdaGrad). */
class Layer {
  readonly values: Float64Array;
  private readonly travelled: Float64Array;

  constructor(
    size: number,
    private readonly rate: number,
    start: () => number = () => 0,
  ) {
    this.values = Float64Array.from({ length: size }, start);
    this.travelled = new Float64Array(size).fill(0.1);
  }

  descend(index: number, slope: number): void {
    const gradient = slope + WEIGHT_DECAY * this.values[index];
    this.travelled[index] += gradient * gradient;
    this.values[index] -= (this.rate * gradient) / Math.sqrt(this.travelled[index]);
  }
}

/** Fits the prior by minimising its log loss. */
export function fit(examples: Example[], random: Random): PriorWeights {
  const inputCount = examples[0].candidates[0].inputs.length;
  const noise = (): number => (random() - 0.5) * 0.4;
  const crowd = new Layer(PRIOR_LAYOUT.rows * 3, CROWD_RATE);
  const direct = new Layer(inputCount, RATE);
  const hidden = new Layer(HIDDEN_UNITS * inputCount, RATE, noise);
  const output = new Layer(HIDDEN_UNITS, RATE, noise);
  const weights = { crowd: crowd.values, direct: direct.values, hidden: hidden.values, output: output.values };

  function learnFrom({ candidates, thrown }: Example): void {
    const activities = candidates.map((): number[] => []);
    const chances = softmax(candidates.map((evidence, weapon) => scoreThrow(weights, evidence, activities[weapon])));
    candidates.forEach(({ inputs, crowdCells }, weapon) => {
      const error = chances[weapon] - (weapon === thrown ? 1 : 0);
      for (const cell of crowdCells) crowd.descend(cell, error);
      for (let input = 0; input < inputCount; input++) direct.descend(input, error * inputs[input]);
      activities[weapon].forEach((activity, unit) => {
        if (activity === 0) return;
        const blame = error * output.values[unit];
        for (let input = 0; input < inputCount; input++)
          hidden.descend(unit * inputCount + input, blame * inputs[input]);
        output.descend(unit, error * activity);
      });
    });
  }

  // Most people play only a few rounds, so every other epoch is spent on the early ones.
  const early = examples.filter(({ round }) => round < EARLY_ROUNDS);
  for (const epoch of range(EPOCHS)) shuffled(epoch % 2 === 0 ? examples : early, random).forEach(learnFrom);

  const rounded = ({ values }: Layer): number[] => Array.from(values, (value) => Math.round(value * 1000) / 1000 || 0);
  return { crowd: rounded(crowd), direct: rounded(direct), hidden: rounded(hidden), output: rounded(output) };
}

function shuffled<Item>(items: Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
