import type { Computation } from "../computation";
import { allOrRefusal, type FieldRefusal, type Fields, parseChoice, parseWholeNumber } from "../fields";
import { sum } from "../numbers";
import { draw, type Random, seededRandom } from "../random";
import { isRefusal } from "../refusal";
import { addRound, type History, NO_HISTORY, pastOf } from "../rps/history";
import { STRATEGIES, STRATEGY_IDS, type StrategyId } from "../rps/strategies";
import type { Strategy } from "../rps/thinking";
import { outcomeOf, RPS_VARIANTS, type RpsVariant, WEAPON_SETS, type WeaponSet } from "../rps/weapons";
import { mapPair, type Pair, type Seat } from "../seats";
import { addOutcome, EMPTY_TALLY, type Tally } from "../tally";
import {
  isOwn,
  type OwnStrategyId,
  type OwnStrategyRefusal,
  ownStrategy,
  parseOwnStrategy,
  parseRules,
  YOURS,
} from "./own-strategy";

const MAX_ROUNDS = 10_000;
export const MAX_SEED = 4_294_967_295;

const ROUNDS_BETWEEN_PAUSES = 20;

/** About how long one throw takes. */
const THROW_MS = { expert: 0.09, other: 0.003 };

export type LabStrategyId = StrategyId | OwnStrategyId;
export type LabRefusal = FieldRefusal | OwnStrategyRefusal;

export interface Conditions {
  variant: RpsVariant;
  rounds: number;
  seed: number;
}

export interface MatchSetup extends Conditions {
  a: LabStrategyId;
  b: LabStrategyId;
}

export interface MatchResult {
  tally: Tally;
  /** Every throw of each side, one digit each. */
  throws: Pair<string>;
}

export const DEFAULT_MATCH: MatchSetup = { a: "expert", b: "casual", variant: "classic", rounds: 100, seed: 1 };

export function parseConditions(fields: Fields, defaults: Conditions): Conditions | FieldRefusal {
  return allOrRefusal({
    variant: parseChoice(fields, "variant", RPS_VARIANTS, defaults.variant),
    rounds: parseWholeNumber(fields, "rounds", { min: 1, max: MAX_ROUNDS, fallback: defaults.rounds }),
    seed: parseWholeNumber(fields, "seed", { min: 0, max: MAX_SEED, fallback: defaults.seed }),
  });
}

export function parseMatchSetup(fields: Fields): MatchSetup | LabRefusal {
  const conditions = parseConditions(fields, DEFAULT_MATCH);
  if (isRefusal(conditions)) return conditions;
  const side = (field: "a" | "b"): LabStrategyId | LabRefusal =>
    fields[field] === YOURS
      ? parseRules(fields, conditions.variant)
      : isOwn(fields[field] ?? "")
        ? parseOwnStrategy(fields, field, conditions.variant)
        : parseChoice<LabStrategyId>(fields, field, STRATEGY_IDS, DEFAULT_MATCH[field]);
  return allOrRefusal({ a: side("a"), b: side("b"), ...conditions });
}

/** One side of one match. It is asked once a round, and keeps its own memory. */
export type Thrower = (history: History, seat: Seat) => number;

export function makeThrower(strategy: Strategy, set: WeaponSet, random: Random): Thrower {
  let memory: unknown;
  return (history, seat) => {
    const plan = strategy(pastOf(set, history, seat), memory);
    memory = plan.memory;
    return draw(plan.mix, random);
  };
}

export function runMatch({ a, b, variant, rounds, seed }: MatchSetup): Computation<MatchResult> {
  const set = WEAPON_SETS[variant];
  // Seeded by name and not by side, so that b against a is the same match as a against b.
  const throwers = mapPair([a, b], (id, seat) => {
    const random = seededRandom(`${seed} ${id}${seat === 1 && a === b ? " twin" : ""}`);
    return makeThrower(isOwn(id) ? ownStrategy(id) : STRATEGIES[id], set, random);
  });
  return playRounds(set, throwers, rounds, sum([a, b].map((id) => THROW_MS[id === "expert" ? id : "other"])));
}

export function* playRounds(
  set: WeaponSet,
  throwers: Pair<Thrower>,
  rounds: number,
  roundMs = 0,
): Computation<MatchResult> {
  let throws: Pair<string> = ["", ""];
  let history = NO_HISTORY;
  let tally = EMPTY_TALLY;
  while (history.rounds < rounds) {
    const weapons = mapPair(throwers, (thrower, seat) => thrower(history, seat));
    history = addRound(history, weapons);
    throws = mapPair(throws, (own, seat) => own + weapons[seat]);
    tally = addOutcome(tally, outcomeOf(set, ...weapons));
    if (history.rounds % ROUNDS_BETWEEN_PAUSES === 0) yield ROUNDS_BETWEEN_PAUSES * roundMs;
  }
  return { tally, throws };
}
