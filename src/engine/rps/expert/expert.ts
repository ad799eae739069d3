import { shares, softmax, sum } from "../../numbers";
import { type Past, rewind, throwAgo } from "../history";
import type { Plan, Strategy } from "../thinking";
import { expectedPayoff, type WeaponSet } from "../weapons";
import { propose, scoreProposals, vote } from "./ensemble";
import { explain } from "./explain";
import { type Layout, layoutOf, type Model, makeModel, PRIOR_ADVISER, recallModel, SCORE_DECAYS } from "./model";
import { countLastRound, read } from "./predictors";
import { PRIOR_LAYOUT, type PriorWeights, priorForecast } from "./prior";
import shippedWeights from "./prior-weights.json" with { type: "json" };
import { imagineRivals, scoreRivals } from "./rivals";
import { readWholeMatch } from "./whole-match";

/** Most opponents are people, so the prior starts this many won rounds ahead. */
const PRIOR_HEAD_START = 10;
const TRUST_DECAY = 0.997;

/** How strongly advice favours the best reply to a forecast. It stops short of always, so that close calls vary. */
const PRIOR_SHARPNESS = 60;
const VOTES_SHARPNESS = 20;

/** After this many rounds, a lead in trust counts for ever less, since luck's share of it grows. */
const QUICK_ROUNDS = 16;

/** The blend of advice is raised to this power, which favours the throw that most advisers agree on. */
const AGREEMENT_POWER = 3;

/** How many rounds a lost model is rebuilt from. */
const REBUILD_ROUNDS = 100;

export function makeExpert(weights: PriorWeights): Strategy {
  return (past, memory) => {
    const layout = layoutOf(past.set);
    return plan(layout, catchUp(layout, weights, past, memory), weights, past);
  };
}

export const expert: Strategy = makeExpert(shippedWeights);

/** The model after every round of `past`. Usually that is the stored one plus one round. */
function catchUp(layout: Layout, weights: PriorWeights, past: Past, memory: unknown): Model {
  const stored = recallModel(layout, memory);
  if (stored?.rounds === past.rounds) return stored;
  if (stored?.rounds === past.rounds - 1) {
    learn(layout, stored, past);
    return stored;
  }

  const replayed = Math.min(past.mine.length, REBUILD_ROUNDS);
  const model = makeModel(layout, past.rounds - replayed);
  if (layout === PRIOR_LAYOUT) model.trust[PRIOR_ADVISER] = PRIOR_HEAD_START;
  for (let ago = replayed; ago > 0; ago--) {
    plan(layout, model, weights, rewind(past, ago));
    learn(layout, model, rewind(past, ago - 1));
  }
  return model;
}

function learn(layout: Layout, model: Model, past: Past): void {
  const { weapons, payoff } = layout.set;
  const theirThrow = throwAgo(past.theirs, 1);
  for (let adviser = 0; adviser < model.trust.length; adviser++) {
    const gain = sum(
      weapons.map((weapon) => model.advice[adviser * weapons.length + weapon] * payoff[weapon][theirThrow]),
    );
    model.trust[adviser] = model.trust[adviser] * TRUST_DECAY + gain;
  }
  scoreProposals(layout, model, theirThrow);
  scoreRivals(layout, model, throwAgo(past.mine, 1));
  countLastRound(layout, model, past);
  model.record = model.record.slice(1) + theirThrow;
  model.rounds = past.rounds;
}

function plan(layout: Layout, model: Model, weights: PriorWeights, past: Past): Plan {
  const { set } = layout;
  const reading = read(layout, model, past);
  readWholeMatch(layout, model, reading);
  propose(layout, model, reading);
  imagineRivals(layout, model, reading);

  const prior = layout === PRIOR_LAYOUT ? priorForecast(weights, past, reading) : null;
  const ballots = new Float32Array(model.scores.length);
  const advice = [
    ...SCORE_DECAYS.map((_, span) => replyTo(set, vote(layout, model, span, ballots), VOTES_SHARPNESS)),
    prior ? replyTo(set, prior, PRIOR_SHARPNESS) : set.safeMix,
    set.safeMix,
  ];
  advice.forEach((mix, adviser) => {
    model.advice.set(mix, adviser * mix.length);
  });

  // When every other adviser has been losing, the safe mix takes over, so no exploit works for long.
  const authority = softmax([...model.trust], Math.min(1, Math.sqrt(QUICK_ROUNDS / (past.rounds + 1))));
  const blend = set.weapons.map((weapon) => sum(advice.map((own, adviser) => authority[adviser] * own[weapon])));
  return {
    mix: shares(blend.map((chance) => chance ** AGREEMENT_POWER)),
    memory: model,
    explain: () => explain({ layout, model, weights, past, reading, prior, ballots, authority }),
  };
}

/** A mix of the weapons worth playing, which favours those that would win most against the forecast. */
function replyTo(set: WeaponSet, forecast: readonly number[], sharpness: number): number[] {
  const gains = set.weapons.map((weapon) =>
    set.ring.includes(weapon) ? expectedPayoff(set, weapon, forecast) : Number.NEGATIVE_INFINITY,
  );
  return softmax(gains, sharpness);
}
