import { shares, zeros } from "../../numbers";
import { countThrows, NONE, type Past } from "../history";
import { type Layout, type Model, SCORE_DECAYS, SIDES } from "./model";
import type { Reading } from "./predictors";
import type { PriorWeights } from "./prior";

/** Everything that went into one plan. */
export interface Deliberation {
  layout: Layout;
  model: Model;
  weights: PriorWeights;
  past: Past;
  reading: Reading;
  prior: number[] | null;
  /** By span and proposal. */
  ballots: Float32Array;
  /** Each adviser's share in the decision. */
  authority: number[];
}

/** What the proposals add to the forecast of one throw, and which of them adds most. */
export interface Pull {
  total: number;
  most: number;
  predictor: number;
  isSecondGuess: boolean;
}

const RECENT_ROUNDS = 30;

/** The pull of the proposals on each weapon's forecast. */
export function pullsOf(deliberation: Deliberation): Pull[] {
  const { layout, model, past, reading } = deliberation;
  const { set, predictorsPerSide } = layout;
  const { leanings } = reading;
  const size = set.weapons.length;
  const places = set.ring.length;
  const influence = influenceOfProposals(deliberation);
  const victims = victimsOfReplies(past);
  const pulls = set.weapons.map((): Pull => ({ total: 0, most: 0, predictor: NONE, isSecondGuess: false }));

  for (let predictor = 0; predictor < layout.predictors; predictor++) {
    const reply = model.replies[predictor];
    if (reply === NONE) continue;
    const isMirror = predictor >= predictorsPerSide && predictor < SIDES * predictorsPerSide;
    let confidence = 0;
    for (let weapon = 0; weapon < size; weapon++)
      confidence = Math.max(confidence, leanings[predictor * size + weapon] / (1 - 1 / size));

    for (let steps = 0; steps < places; steps++) {
      const isSecondGuess = steps > 0 || isMirror;
      const beaten = victims[(reply + steps) % places];
      for (let weapon = 0; weapon < size; weapon++) {
        const leaning = isSecondGuess ? confidence * (beaten[weapon] - 1 / size) : leanings[predictor * size + weapon];
        const added = influence[predictor * places + steps] * leaning;
        const pull = pulls[weapon];
        pull.total += added;
        if (added > pull.most) pulls[weapon] = { total: pull.total, most: added, predictor, isSecondGuess };
      }
    }
  }
  return pulls;
}

/** A second guess only says that they will throw something that its reply beats. Their recent throws say which. */
function victimsOfReplies({ set, theirs }: Past): number[][] {
  const recent = countThrows(set, theirs.slice(-RECENT_ROUNDS));
  return set.ring.map((reply) =>
    shares(set.weapons.map((weapon) => (set.payoff[reply][weapon] > 0 ? recent[weapon] + 0.1 : 0))),
  );
}

/** Each proposal's share in the decision, over all the votes. */
function influenceOfProposals({ layout: { proposals }, ballots, authority }: Deliberation): number[] {
  const influence = zeros(proposals);
  for (let span = 0; span < SCORE_DECAYS.length; span++) {
    const first = span * proposals;
    let cast = 0;
    for (let proposal = 0; proposal < proposals; proposal++) cast += ballots[first + proposal];
    const worth = cast > 0 ? authority[span] / cast : 0;
    for (let proposal = 0; proposal < proposals; proposal++) influence[proposal] += worth * ballots[first + proposal];
  }
  return influence;
}
