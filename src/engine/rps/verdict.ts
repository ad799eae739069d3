import { allBest, range, sum } from "../numbers";
import { keepsHabit, type PlainHabit } from "./habits";
import { type Past, RELATIONS, throwAt } from "./history";

// What the challenge tells a player about how they played.

/** What a player may keep to, besides the habits that the expert speaks of. */
export type Pattern =
  | { kind: "avoid"; weapon: number }
  | { kind: "inTurn"; weapons: [number, number] }
  | { kind: "loop"; length: number }
  | { kind: "stronger" | "weaker" | "yield" | "neverCopy" | "unused" | "thirds" | "winStay" | "winShift" };

export interface Rule {
  after: PlainHabit["after"];
  does: PlainHabit["does"] | Pattern;
}

export interface HabitVerdict extends Rule {
  /** For each round: whether it kept the rule, or null if it gave no occasion to. */
  rounds: (boolean | null)[];
  times: number;
  outOf: number;
  /** False where luck could explain it. */
  isClear: boolean;
  /** A second rule that was kept throughout and says as much. The throws cannot tell which the player meant. */
  also?: Rule["does"];
}

/** With this bar, luck alone shows a clear habit in about one match out of twenty. */
const MOST_CHANCE = 0.007;

/** A rule for after a win, a loss or a tie is rarer in people, and so needs this much more evidence. */
const RARER = 5;

function keepsPattern({ set, mine, theirs }: Past, pattern: Pattern, round: number, weapon: number): boolean | null {
  if (pattern.kind === "avoid") return weapon !== pattern.weapon;
  if (round === 0) return null;
  const [own, other] = [throwAt(mine, round - 1), throwAt(theirs, round - 1)];
  const result = set.payoff[own][other];
  switch (pattern.kind) {
    case "inTurn":
      return pattern.weapons.includes(weapon) && weapon !== own;
    case "loop":
      return round < pattern.length ? null : weapon === throwAt(mine, round - pattern.length);
    case "stronger":
      return set.payoff[weapon][own] > 0;
    case "weaker":
      return set.payoff[weapon][own] < 0;
    case "yield":
      return set.payoff[weapon][other] < 0;
    case "neverCopy":
      return weapon !== other;
    case "unused":
      return round < 2 ? null : !mine.slice(round - 2, round).includes(String(weapon));
    case "thirds":
      return round % 3 === 0 ? null : !mine.slice(round - (round % 3), round).includes(String(weapon));
    case "winStay":
      return result === 0 ? null : (weapon === own) === result > 0;
    case "winShift":
      return result === 0 ? null : (weapon === own) === result < 0;
  }
}

function keepsRule(past: Past, { after, does }: Rule, round: number, weapon: number): boolean | null {
  if (typeof does !== "object") return keepsHabit(past, { after, does }, round, weapon);
  const hasOccasion = after === null || keepsHabit(past, { after, does: "repeat" }, round, weapon) !== null;
  return hasOccasion ? keepsPattern(past, does, round, weapon) : null;
}

const always = (does: Rule["does"]): Rule => ({ after: null, does });

/** The habits that people often have. */
function commonRules({ set }: Past): Rule[] {
  const steps = ["repeat", "switch", { kind: "stronger" }, { kind: "weaker" }] as const;
  const pairs = set.weapons.flatMap((first) =>
    set.weapons.slice(first + 1).map((second): [number, number] => [first, second]),
  );
  return [
    ...[...set.weapons, ...steps, "copy", "counter"].map((does) => always(does as Rule["does"])),
    ...set.weapons.map((weapon) => always({ kind: "avoid", weapon })),
    ...pairs.map((weapons) => always({ kind: "inTurn", weapons })),
    ...(["yield", "unused", "thirds"] as const).map((kind) => always({ kind })),
    ...RELATIONS.flatMap((result) => steps.map((does): Rule => ({ after: { result }, does }))),
  ];
}

/** These are named only if they were never broken, since each further rule gives luck another try. */
const STRICT_RULES = [
  ...(["winStay", "winShift", "neverCopy"] as const).map((kind) => always({ kind })),
  ...[2, 3, 4, 5, 6].map((length) => always({ kind: "loop", length })),
];

/** The chance that throwing at random would keep a rule at least so often, given the chance in each round. */
function chanceOfAtLeast(times: number, chances: number[]): number {
  const exactly = chances.reduce(
    (before, chance) =>
      range(before.length + 1).map((count) => (before[count] ?? 0) * (1 - chance) + (before[count - 1] ?? 0) * chance),
    [1],
  );
  return sum(exactly.slice(times));
}

function weigh(past: Past, rule: Rule): HabitVerdict & { chance: number } {
  const rounds = range(past.mine.length).map((round) => keepsRule(past, rule, round, throwAt(past.mine, round)));
  const occasions = range(rounds.length).filter((round) => rounds[round] !== null);
  const { weapons } = past.set;
  const chances = occasions.map(
    (round) => weapons.filter((weapon) => keepsRule(past, rule, round, weapon)).length / weapons.length,
  );
  const times = rounds.filter(Boolean).length;
  const chance = chanceOfAtLeast(times, chances) * (rule.after ? RARER : 1);
  return { ...rule, rounds, times, outOf: occasions.length, chance, isClear: chance < MOST_CHANCE };
}

/** A rule that was kept throughout comes first, and of several the one that luck explains least. */
export function habitVerdictOn(past: Past): HabitVerdict {
  const isKeptThroughout = ({ after, times, outOf, isClear }: HabitVerdict): boolean =>
    after === null && isClear && times === outOf;
  const common = commonRules(past).map((rule) => weigh(past, rule));
  const kept = [...common, ...STRICT_RULES.map((rule) => weigh(past, rule))].filter(isKeptThroughout);
  const candidates = kept.length > 0 ? kept : common;
  const [verdict, equal] = allBest(candidates, ({ chance }) => -Math.log(chance));
  return kept.length > 0 && equal?.outOf === verdict.outOf ? { ...verdict, also: equal.does } : verdict;
}
