import { allOrRefusal, type FieldRefusal, type Fields, parseChoice, parseWholeNumber } from "../fields";
import { draw, type Random, seededRandom } from "../random";
import { isRefusal } from "../refusal";
import { addRound, NO_HISTORY, pastOf } from "../rps/history";
import { STRATEGIES, STRATEGY_IDS, type StrategyId } from "../rps/strategies";
import type { Strategy } from "../rps/strategy";
import { outcomeOf, RPS_VARIANTS, type RpsVariant, WEAPON_SETS, type WeaponSet } from "../rps/weapons";
import { mapPair, type Pair } from "../seats";
import { addOutcome, EMPTY_TALLY, type Tally } from "../tally";

export const MAX_ROUNDS = 10_000;
export const MAX_SEED = 4_294_967_295;

export interface Conditions {
  variant: RpsVariant;
  rounds: number;
  seed: number;
}

export interface MatchSetup extends Conditions {
  a: StrategyId;
  b: StrategyId;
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

export function parseMatchSetup(fields: Fields): MatchSetup | FieldRefusal {
  const conditions = parseConditions(fields, DEFAULT_MATCH);
  if (isRefusal(conditions)) return conditions;
  const a = parseChoice(fields, "a", STRATEGY_IDS, DEFAULT_MATCH.a);
  const b = parseChoice(fields, "b", STRATEGY_IDS, DEFAULT_MATCH.b);
  return allOrRefusal({ a, b, ...conditions });
}

export function runMatch({ a, b, variant, rounds, seed }: MatchSetup): MatchResult {
  // Seeded by name and not by side, so that b against a is the same match as a against b.
  const randoms: Pair<Random> = [seededRandom(`${seed} ${a}`), seededRandom(`${seed} ${b}${a === b ? " twin" : ""}`)];
  return playRounds(WEAPON_SETS[variant], [STRATEGIES[a], STRATEGIES[b]], randoms, rounds);
}

export function playRounds(
  set: WeaponSet,
  players: Pair<Strategy>,
  randoms: Pair<Random>,
  rounds: number,
): MatchResult {
  const memories: unknown[] = [];
  let throws: Pair<string> = ["", ""];
  let history = NO_HISTORY;
  let tally = EMPTY_TALLY;
  while (history.rounds < rounds) {
    const weapons = mapPair(players, (strategy, seat) => {
      const { mix, memory } = strategy(pastOf(set, history, seat), memories[seat]);
      memories[seat] = memory;
      return draw(mix, randoms[seat]);
    });
    history = addRound(history, weapons);
    throws = mapPair(throws, (own, seat) => own + weapons[seat]);
    tally = addOutcome(tally, outcomeOf(set, ...weapons));
  }
  return { tally, throws };
}
