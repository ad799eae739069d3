import { NONE } from "../history";
import { propose } from "./ensemble";
import { type Layout, type Model, RIVAL_DECAYS } from "./model";
import { leanTowards, type Reading } from "./predictors";

// A second-guessing program keeps no habit for long: it follows whichever of its own guesses has done best against us.
// So the expert runs a few such programs from the other side of the table, and takes their throws as predictions.

const CONFIDENCE = 0.8;

/** Scores the rivals' proposals by what they would have won against our throw. */
export function scoreRivals({ set, rivalPredictors }: Layout, { replies, rivalScores }: Model, ourThrow: number): void {
  const { ring, payoff } = set;
  let at = 0;
  for (const decay of RIVAL_DECAYS) {
    for (const predictor of rivalPredictors) {
      const reply = replies[predictor];
      for (let steps = 0; steps < ring.length; steps++, at++) {
        const gain = reply === NONE ? 0 : payoff[ring[(reply + steps) % ring.length]][ourThrow];
        rivalScores[at] = rivalScores[at] * decay + gain;
      }
    }
  }
}

/** Fills in the last predictors, which depend on what the others have proposed. */
export function imagineRivals(layout: Layout, model: Model, reading: Reading): void {
  const { ring, weapons } = layout.set;
  const firstRival = layout.predictors - RIVAL_DECAYS.length;
  let at = 0;
  for (let rival = firstRival; rival < layout.predictors; rival++) {
    let top = 0;
    let theirThrow = NONE;
    for (const predictor of layout.rivalPredictors) {
      const reply = model.replies[predictor];
      for (let steps = 0; steps < ring.length; steps++, at++) {
        if (reply === NONE || model.rivalScores[at] <= top) continue;
        top = model.rivalScores[at];
        theirThrow = ring[(reply + steps) % ring.length];
      }
    }
    if (theirThrow !== NONE)
      leanTowards(reading.leanings, rival * weapons.length, weapons.length, theirThrow, CONFIDENCE);
  }
  propose(layout, model, reading, firstRival);
}
