import { argmax, shares, sum } from "../../numbers";
import { NONE, throwAt } from "../history";
import type { Habit, Reason, Thinking } from "../thinking";
import { type Deliberation, type Pull, pullsOf } from "./influence";
import { COUNT_DECAYS, countsAt, PRIOR_ADVISER, SIDES, WHOLE_MATCH_PREDICTORS } from "./model";
import { rowOf, spreadOf } from "./patterns";
import { contributions, gatherEvidence } from "./prior";

/** A forecast within this of even is no better than a guess. */
const FAINT = 0.02;

/** The advisers' forecasts, blended just as their advice was, and the reason that weighed most in the blend. */
export function explain(deliberation: Deliberation): Thinking {
  const { layout, prior, authority } = deliberation;
  const { weapons } = layout.set;
  const even = 1 / weapons.length;
  const priorAuthority = prior ? authority[PRIOR_ADVISER] : 0;
  const pulls = pullsOf(deliberation);

  const blend = weapons.map(
    (weapon) => even + pulls[weapon].total + (prior ? priorAuthority * (prior[weapon] - even) : 0),
  );
  const forecast = shares(blend.map((chance) => Math.max(0, chance)));
  const expected = argmax(forecast);

  const votesAuthority = sum(authority.slice(0, PRIOR_ADVISER));
  if (priorAuthority + votesAuthority < 0.5 || forecast[expected] < even + FAINT)
    return { forecast, reason: { kind: "guess" } };
  const reason =
    priorAuthority > votesAuthority
      ? priorReason(deliberation, expected)
      : votesReason(deliberation, pulls[expected], expected);
  return { forecast, reason };
}

/** The proposal that added most to the expected throw. */
function votesReason(deliberation: Deliberation, { predictor, isSecondGuess }: Pull, expected: number): Reason {
  const { layout, reading } = deliberation;
  if (predictor === NONE) return { kind: "guess" };
  const wholeMatch = predictor - SIDES * layout.predictorsPerSide;
  if (wholeMatch >= 0 && wholeMatch < WHOLE_MATCH_PREDICTORS) return { kind: "hunch" };
  if (predictor >= layout.predictorsPerSide) return { kind: "mirror" };
  const size = layout.set.weapons.length;
  const favourite = argmax(reading.leanings.subarray(predictor * size, (predictor + 1) * size));
  return describe(deliberation, predictor, isSecondGuess ? favourite : expected, expected);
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
