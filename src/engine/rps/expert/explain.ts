import { argmax, shares, sum } from "../../numbers";
import { countThrows, NONE, type Past, throwAt } from "../history";
import type { Habit, Reason, Thinking } from "../thinking";
import { vote } from "./ensemble";
import { COUNT_DECAYS, countsAt, type Layout, type Model, PRIOR_ADVISER, SCORE_DECAYS, SIDES } from "./model";
import { rowOf, spreadOf } from "./patterns";
import type { Reading } from "./predictors";
import { contributions, gatherEvidence, type PriorWeights } from "./prior";

/** Everything that went into one plan. */
export interface Deliberation {
  layout: Layout;
  model: Model;
  weights: PriorWeights;
  past: Past;
  reading: Reading;
  prior: number[] | null;
  /** Each adviser's share in the decision. */
  say: number[];
}

/** A forecast within this of even is no better than a guess. */
const FAINT = 0.02;

/** Shares this small could not move a forecast by a point, even all together. */
const NEGLIGIBLE = 1e-5;

const RECENT_ROUNDS = 30;

/** What one proposal adds to the forecast: `share` times its `leaning`. */
interface Pull {
  predictor: number;
  share: number;
  leaning: number[];
}

/** The advisers' forecasts, blended just as their advice was, and the reason that weighed most in the blend. */
export function explain(deliberation: Deliberation): Thinking {
  const { layout, prior, say } = deliberation;
  const { weapons } = layout.set;
  const even = 1 / weapons.length;
  const priorSay = prior ? say[PRIOR_ADVISER] : 0;
  const pulls = pullsOf(deliberation);

  const blend = weapons.map((weapon) => even + (prior ? priorSay * (prior[weapon] - even) : 0));
  for (const { share, leaning } of pulls) {
    for (let weapon = 0; weapon < blend.length; weapon++) blend[weapon] += share * leaning[weapon];
  }
  const forecast = shares(blend.map((chance) => Math.max(0, chance)));
  const expected = argmax(forecast);

  const votesSay = sum(say.slice(0, PRIOR_ADVISER));
  if (priorSay + votesSay < 0.5 || forecast[expected] < even + FAINT) return { forecast, reason: { kind: "guess" } };
  const reason = priorSay > votesSay ? priorReason(deliberation, expected) : votesReason(deliberation, pulls, expected);
  return { forecast, reason };
}

function pullsOf(deliberation: Deliberation): Pull[] {
  const { layout, model, past } = deliberation;
  const { set, predictorsPerSide } = layout;
  const { ring, weapons, payoff } = set;
  const influence = influenceOfProposals(deliberation);

  // A second guess only says that they will throw something that its reply beats. Their recent throws say which.
  const recent = countThrows(set, past.theirs.slice(-RECENT_ROUNDS));
  const towardsVictims = ring.map((reply) =>
    shares(weapons.map((weapon) => (payoff[reply][weapon] > 0 ? recent[weapon] + 0.1 : 0))).map(
      (chance) => chance - 1 / weapons.length,
    ),
  );

  const pulls: Pull[] = [];
  for (let predictor = 0; predictor < layout.predictors; predictor++) {
    if (model.replies[predictor] === NONE) continue;
    const leaning = leaningOf(deliberation, predictor);
    const confidence = leaning[argmax(leaning)] / (1 - 1 / weapons.length);
    const isMirror = predictor >= predictorsPerSide && predictor < SIDES * predictorsPerSide;
    for (let steps = 0; steps < ring.length; steps++) {
      const share = influence[predictor * ring.length + steps];
      if (share < NEGLIGIBLE) continue;
      const place = (model.replies[predictor] + steps) % ring.length;
      pulls.push(
        steps === 0 && !isMirror
          ? { predictor, share, leaning }
          : { predictor, share: share * confidence, leaning: towardsVictims[place] },
      );
    }
  }
  return pulls;
}

function leaningOf({ layout, reading }: Deliberation, predictor: number): number[] {
  const { weapons } = layout.set;
  return weapons.map((weapon) => reading.leanings[predictor * weapons.length + weapon]);
}

/** Each proposal's share in the decision, over all the votes. */
function influenceOfProposals({ layout, model, say }: Deliberation): Float64Array {
  const influence = new Float64Array(layout.proposals);
  const ballots = new Float64Array(layout.proposals);
  SCORE_DECAYS.forEach((_, span) => {
    if (say[span] < NEGLIGIBLE) return;
    vote(layout, model, span, ballots.fill(0));
    let cast = 0;
    for (let proposal = 0; proposal < ballots.length; proposal++) cast += ballots[proposal];
    if (cast === 0) return;
    for (let proposal = 0; proposal < ballots.length; proposal++)
      influence[proposal] += (say[span] * ballots[proposal]) / cast;
  });
  return influence;
}

/** The proposal that added most to the expected throw. */
function votesReason(deliberation: Deliberation, pulls: Pull[], expected: number): Reason {
  const added = pulls.map(({ share, leaning }) => share * leaning[expected]);
  const strongest = argmax(added);
  if (!(added[strongest] > 0)) return { kind: "guess" };
  const { predictor, leaning } = pulls[strongest];
  if (predictor >= deliberation.layout.predictorsPerSide) return { kind: "mirror" };
  const own = leaningOf(deliberation, predictor);
  const isKept = own[expected] === leaning[expected];
  return describe(deliberation, predictor, isKept ? expected : argmax(own), expected);
}

/** The habit that added most to the expected throw's score, unless what people in general do added more. */
function priorReason(deliberation: Deliberation, expected: number): Reason {
  const { layout, weights, past, reading } = deliberation;
  const evidence = gatherEvidence(past, reading, expected);
  const pull = contributions(weights, evidence)
    .slice(0, layout.predictorsPerSide)
    .map((added, predictor) => (evidence.inputs[predictor] > 0 ? added : 0));
  const strongest = argmax(pull);
  const crowdPull = Math.max(0, ...evidence.crowdCells.map((cell) => weights.crowd[cell]));
  return pull[strongest] > crowdPull ? describe(deliberation, strongest, expected, expected) : { kind: "crowd" };
}

/** A predictor that pointed to one weapon. If another was expected, the expert was second-guessing. */
function describe(
  { layout, model, past, reading }: Deliberation,
  predictor: number,
  weapon: number,
  expected: number,
): Reason {
  const { set, tables } = layout;
  const table = tables.at(Math.floor(predictor / COUNT_DECAYS.length));
  if (!table) {
    const { length, sequel } = reading.echoes[predictor - tables.length * COUNT_DECAYS.length];
    return { kind: weapon === expected ? "echo" : "brokenEcho", length, weapon: throwAt(past.theirs, sequel) };
  }

  const [clues] = reading.clues;
  const start = countsAt(layout, 0, rowOf(table, clues), COUNT_DECAYS.indexOf(1));
  const counts = [...model.counts.subarray(start, start + set.weapons.length)];
  const value = spreadOf(layout.spreads, table.aspect, clues).values[weapon];
  const after = Object.fromEntries(table.clues.map((clue) => [clue, clues[clue]]));
  const habit: Habit = { after, aspect: table.aspect, value, times: counts[value], outOf: sum(counts) };
  return { kind: weapon === expected ? "habit" : "brokenHabit", habit };
}
