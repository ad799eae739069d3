import { allBest, range, sum, zeros } from "../numbers";
import { type Past, RELATIONS, type Relation, relate, throwAt } from "./history";
import type { WeaponSet } from "./weapons";

// What the challenge tells a player about how they played.

const STEPS = ["repeat", "switch", "stronger", "weaker"] as const;
const ANSWERS = ["copy", "counter", "yield"] as const;
const BY_RESULT = ["winStay", "winShift", "winStayOrStep"] as const;

/** A way of choosing throws. With `after`, it applies only to the round that follows that result. */
export type ThrowingRule = { after?: Relation } & (
  | { kind: "favour" | "avoid"; weapon: number }
  | { kind: "inTurn"; weapons: [number, number] }
  | { kind: "loop"; length: number }
  | { kind: (typeof STEPS | typeof ANSWERS | typeof BY_RESULT)[number] | "neverCopy" | "unused" | "thirds" }
);

/** How well a player's throws fit one rule. */
interface Fit {
  rule: ThrowingRule;
  /** For each round: whether it kept the rule, or null if the rule did not apply. */
  rounds: (boolean | null)[];
  times: number;
  outOf: number;
  /** The chance that random throws would keep the rule at least as often. */
  chance: number;
  /** How many times likelier these throws are from someone who keeps the rule, with slips, than at random. */
  likelihood: number;
}

export interface HabitVerdict extends Fit {
  /** False for a leaning, which luck could explain. */
  isClear: boolean;
  /** A second rule that fits just as well. The throws cannot tell which of the two the player meant. */
  also?: ThrowingRule;
}

/** With these bars, random throws show a habit in about one match out of twenty, and a leaning in one out of four. */
const HABIT_CHANCE = 0.007;
const LEANING_CHANCE = 0.04;

/** How often someone who is keeping a rule is taken to break it. */
const SLIP_RATE = 0.1;

/** An elaborate rule is named only if it explains the throws this many times better than any plain one. */
const ELABORATE_FACTOR = 100;

/** A leaning is named before a habit only if it explains them this many times better. */
const LEANING_FACTOR = 10;

/** The rule that best explains the player's throws. Null if luck explains them well enough. */
export function habitVerdictOn(past: Past): HabitVerdict | null {
  const fits = rulesOf(past.set)
    .map((rule) => fitOf(past, rule))
    .filter((fit) => doubtOf(fit) < LEANING_CHANCE && hasMetItsResults(past, fit));
  const [best, equal] = allBest(fits, evidenceFor);
  if (!best) return null;
  const also = equal && String(equal.rounds) === String(best.rounds) ? equal.rule : undefined;
  return { ...best, isClear: isClear(best), also };
}

function rulesOf({ weapons }: WeaponSet): ThrowingRule[] {
  const pairs = weapons.flatMap((first) => weapons.slice(first + 1).map((second): [number, number] => [first, second]));
  const kinds = [...STEPS, ...ANSWERS, "unused", "thirds", ...BY_RESULT, "neverCopy"] as const;
  return [
    ...weapons.map((weapon): ThrowingRule => ({ kind: "favour", weapon })),
    ...kinds.map((kind) => ({ kind })),
    ...weapons.map((weapon): ThrowingRule => ({ kind: "avoid", weapon })),
    ...pairs.map((pair): ThrowingRule => ({ kind: "inTurn", weapons: pair })),
    ...RELATIONS.flatMap((after) => STEPS.map((kind) => ({ after, kind }))),
    ...[2, 3, 4, 5, 6].map((length): ThrowingRule => ({ kind: "loop", length })),
  ];
}

/** Each further rule gives luck another try, so one that few people keep needs this many times the evidence. */
function rarityOf({ after, kind }: ThrowingRule): number {
  if ([...BY_RESULT, "neverCopy", "loop"].includes(kind)) return 10;
  return after ? 5 : 1;
}

function doubtOf({ rule, chance }: Fit): number {
  return chance * rarityOf(rule);
}

function isClear(fit: Fit): boolean {
  return doubtOf(fit) < HABIT_CHANCE;
}

function evidenceFor(fit: Fit): number {
  const { rule, likelihood } = fit;
  const isElaborate = rarityOf(rule) > 1 || rule.kind === "unused" || rule.kind === "thirds";
  return Math.log(likelihood / (isElaborate ? ELABORATE_FACTOR : 1) / (isClear(fit) ? 1 : LEANING_FACTOR));
}

/** A rule about both wins and losses is named only if it was kept after each. */
function hasMetItsResults(past: Past, { rule, rounds }: Fit): boolean {
  if (!BY_RESULT.some((kind) => kind === rule.kind)) return true;
  const results = rounds.flatMap((isKept, round) => (isKept ? resultBefore(past, round) : []));
  return results.includes("beats") && results.includes("loses");
}

function resultBefore({ set, mine, theirs }: Past, round: number): Relation {
  return RELATIONS[relate(set, throwAt(mine, round - 1), throwAt(theirs, round - 1))];
}

function fitOf(past: Past, rule: ThrowingRule): Fit {
  const { weapons } = past.set;
  const chances: number[] = [];
  let likelihood = 1;
  const rounds = range(past.mine.length).map((round) => {
    if (!applies(past, rule, round)) return null;
    const allowed = weapons.filter((weapon) => allows(past, rule, round, weapon));
    const chance = allowed.length / weapons.length;
    const isKept = allowed.includes(throwAt(past.mine, round));
    chances.push(chance);
    likelihood *= isKept ? (1 - SLIP_RATE) / chance : SLIP_RATE / (1 - chance);
    return isKept;
  });
  const times = rounds.filter(Boolean).length;
  return { rule, rounds, times, outOf: chances.length, chance: chanceOfAtLeast(times, chances), likelihood };
}

function applies(past: Past, rule: ThrowingRule, round: number): boolean {
  switch (rule.kind) {
    case "favour":
    case "avoid":
      return true;
    case "loop":
      return round >= rule.length;
    case "unused":
      return round >= 2;
    case "thirds":
      return round % 3 > 0;
    case "winStay":
    case "winShift":
      return round > 0 && resultBefore(past, round) !== "same";
    default:
      return round > 0 && (!rule.after || rule.after === resultBefore(past, round));
  }
}

/** Whether that throw would keep the rule, in a round where the rule applies. */
function allows({ set: { payoff }, mine, theirs }: Past, rule: ThrowingRule, round: number, weapon: number): boolean {
  const own = throwAt(mine, round - 1);
  const other = throwAt(theirs, round - 1);
  switch (rule.kind) {
    case "favour":
      return weapon === rule.weapon;
    case "avoid":
      return weapon !== rule.weapon;
    case "inTurn":
      return rule.weapons.includes(weapon) && weapon !== own;
    case "loop":
      return weapon === throwAt(mine, round - rule.length);
    case "repeat":
      return weapon === own;
    case "switch":
      return weapon !== own;
    case "stronger":
      return payoff[weapon][own] > 0;
    case "weaker":
      return payoff[weapon][own] < 0;
    case "copy":
      return weapon === other;
    case "neverCopy":
      return weapon !== other;
    case "counter":
      return payoff[weapon][other] > 0;
    case "yield":
      return payoff[weapon][other] < 0;
    case "unused":
      return !mine.slice(round - 2, round).includes(String(weapon));
    case "thirds":
      return !mine.slice(round - (round % 3), round).includes(String(weapon));
    case "winStay":
      return (weapon === own) === payoff[own][other] > 0;
    case "winShift":
      return (weapon === own) === payoff[own][other] < 0;
    case "winStayOrStep":
      return payoff[own][other] > 0 ? weapon === own : payoff[weapon][own] > 0;
  }
}

/** The chance of at least so many successes, given the chance of one in each try. */
function chanceOfAtLeast(times: number, chances: number[]): number {
  const exactly = [1, ...zeros(chances.length)];
  for (const chance of chances) {
    for (let count = chances.length; count > 0; count--)
      exactly[count] = exactly[count] * (1 - chance) + exactly[count - 1] * chance;
    exactly[0] *= 1 - chance;
  }
  return sum(exactly.slice(times));
}
