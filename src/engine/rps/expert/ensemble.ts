import { range, shares, zeros } from "../../numbers";
import { NONE } from "../history";
import type { WeaponSet } from "../weapons";
import { type Layout, type Model, SCORE_DECAYS } from "./model";
import type { Reading } from "./predictors";

// Each predictor makes one proposal for each place on the ring: its best reply, what beats that, and so on.
// The later ones win when the opponent second-guesses.

const SHARPNESS = 2;

/** A vote is exp(-x) for a proposal x behind the leader. Looking that up is quicker than computing it. */
const STEPS = 32;
const LAST_STEP = 9 * STEPS;
const BALLOTS = Float64Array.from(range(LAST_STEP), (step) => Math.exp(-step / STEPS));

/** Notes each predictor's best reply for the coming round, from the one numbered `first` on. */
export function propose({ set, predictors }: Layout, { replies }: Model, { leanings }: Reading, first = 0): void {
  const { ring, payoff, weapons } = set;
  for (let predictor = first; predictor < predictors; predictor++) {
    let reply = NONE;
    let bestGain = 1e-6;
    for (let place = 0; place < ring.length; place++) {
      const against = payoff[ring[place]];
      let gain = 0;
      for (let weapon = 0; weapon < weapons.length; weapon++) {
        gain += against[weapon] * leanings[predictor * weapons.length + weapon];
      }
      if (gain > bestGain) {
        reply = place;
        bestGain = gain;
      }
    }
    replies[predictor] = reply;
  }
}

/** Scores each proposal by what it would have won against the opponent's throw. */
export function scoreProposals({ set, predictors }: Layout, { replies, scores }: Model, theirThrow: number): void {
  const places = set.ring.length;
  // Twice round the ring, so that turning needs no remainder.
  const gains = [...set.ring, ...set.ring].map((weapon) => set.payoff[weapon][theirThrow]);
  let at = 0;
  for (const decay of SCORE_DECAYS) {
    for (let predictor = 0; predictor < predictors; predictor++) {
      const reply = replies[predictor];
      for (let steps = 0; steps < places; steps++, at++) {
        scores[at] = scores[at] * decay + (reply === NONE ? 0 : gains[reply + steps]);
      }
    }
  }
}

/** The forecast that the proposals vote for over one span of memory. Each vote goes into the zeroed `ballots`. */
export function vote(layout: Layout, model: Model, span: number, ballots: Float32Array): readonly number[] {
  const { set, predictors, proposals } = layout;
  const { replies, scores, rounds } = model;
  const { ring } = set;
  const first = span * proposals;
  const stepsPerPoint = STEPS * SHARPNESS * Math.sqrt(Math.max(1 - SCORE_DECAYS[span], 1 / (rounds + 1)));

  let top = 0;
  for (let at = first; at < first + proposals; at++) if (scores[at] > top) top = scores[at];

  const votes = zeros(set.weapons.length);
  for (let predictor = 0; predictor < predictors; predictor++) {
    let place = replies[predictor];
    if (place === NONE) continue;
    for (let proposal = predictor * ring.length, end = proposal + ring.length; proposal < end; proposal++) {
      const behind = (top - scores[first + proposal]) * stepsPerPoint;
      if (behind < LAST_STEP) {
        const ballot = BALLOTS[behind | 0];
        votes[ring[place]] += ballot;
        ballots[first + proposal] = ballot;
      }
      place = place + 1 === ring.length ? 0 : place + 1;
    }
  }
  return votes.some((count) => count > 0) ? forecastOf(set, votes) : set.safeMix;
}

/** A vote for a weapon forecasts that the opponent will throw one that it beats. */
function forecastOf({ weapons, ring, payoff }: WeaponSet, votes: readonly number[]): number[] {
  const forecast = zeros(weapons.length);
  for (const reply of ring) {
    for (const weapon of ring) if (payoff[reply][weapon] > 0) forecast[weapon] += votes[reply];
  }
  return shares(forecast);
}
