import { type FieldRefusal, type Fields, parseChoice } from "../fields";
import { isRefusal } from "../refusal";
import { throwAgo } from "../rps/history";
import type { Strategy } from "../rps/thinking";
import {
  bestReplies,
  evenMix,
  RPS_VARIANTS,
  type RpsVariant,
  WEAPON_SETS,
  type WeaponId,
  type WeaponSet,
} from "../rps/weapons";

// A strategy made of four choices, spelt `rules.OPENING.AFTER-WIN.AFTER-LOSS.AFTER-TIE`.

export const MOMENTS = ["opening", "win", "loss", "tie"] as const;
export type Moment = (typeof MOMENTS)[number];

const REACTIONS = ["my-last", "their-last", "beat-my-last", "beat-their-last"] as const;
export type Reaction = (typeof REACTIONS)[number];
export type Rule = WeaponId | "random" | Reaction;

export type OwnStrategyId = `rules.${string}`;

export type OwnStrategyRefusal =
  | { refused: "not_four_rules" | "other_weapons"; field: string }
  | { refused: "not_a_rule"; field: string; moment: string; choices: readonly string[] };

/** In the lab's form, the side that stands for the strategy that its other fields design. */
export const YOURS = "yours";

export function isOwn(id: string): id is OwnStrategyId {
  return id.trim().toLowerCase().startsWith("rules.");
}

export function choicesAt(moment: Moment, variant: RpsVariant): Rule[] {
  return ["random", ...WEAPON_SETS[variant].ids, ...(moment === "opening" ? [] : REACTIONS)];
}

/** Reads a strategy from one field for each moment, as the lab's form sends it. */
export function parseRules(fields: Fields, variant: RpsVariant): OwnStrategyId | FieldRefusal | OwnStrategyRefusal {
  const rules = MOMENTS.map((moment): Rule | FieldRefusal | OwnStrategyRefusal => {
    const rule = parseChoice(fields, moment, choicesAt(moment, variant));
    const fitsAnother = RPS_VARIANTS.some((other) => !isRefusal(parseChoice(fields, moment, choicesAt(moment, other))));
    return isRefusal(rule) && fitsAnother ? { refused: "other_weapons", field: moment } : rule;
  });
  return rules.find((rule) => typeof rule !== "string") ?? `rules.${rules.join(".")}`;
}

export function parseOwnStrategy(
  fields: Fields,
  field: string,
  variant: RpsVariant,
): OwnStrategyId | FieldRefusal | OwnStrategyRefusal {
  const text = fields[field] ?? "";
  const parts = text.split(".").slice(1);
  if (!isOwn(text) || parts.length !== MOMENTS.length || parts.includes(""))
    return { refused: "not_four_rules", field };
  const id = parseRules(Object.fromEntries(MOMENTS.map((moment, index) => [moment, parts[index]])), variant);
  return isRefusal(id) && id.refused === "not_a_choice"
    ? { refused: "not_a_rule", field, moment: id.field, choices: id.choices }
    : id;
}

/** The strategy that a request names as `mine`, or that the lab's form sends as four rules and marks with `design`. */
export function parseMine(
  fields: Fields,
  variant: RpsVariant,
): OwnStrategyId | null | FieldRefusal | OwnStrategyRefusal {
  if (fields.design) return parseRules(fields, variant);
  return fields.mine?.trim() ? parseOwnStrategy(fields, "mine", variant) : null;
}

export function rulesOf(id: OwnStrategyId): Record<Moment, Rule> {
  const [, opening, win, loss, tie] = id.split(".") as Rule[];
  return { opening, win, loss, tie };
}

export function ownStrategy(id: OwnStrategyId): Strategy {
  const rules = rulesOf(id);
  return ({ set, rounds, mine, theirs }) => {
    const my = throwAgo(mine, 1);
    const their = throwAgo(theirs, 1);
    const rule = rounds === 0 ? rules.opening : [rules.loss, rules.tie, rules.win][set.payoff[my][their] + 1];
    return { mix: evenMix(set, weaponsFor(rule, set, my, their)) };
  };
}

function weaponsFor(rule: Rule, set: WeaponSet, my: number, their: number): readonly number[] {
  switch (rule) {
    case "random":
      return set.weapons;
    case "my-last":
      return [my];
    case "their-last":
      return [their];
    case "beat-my-last":
      return bestReplies(set, evenMix(set, [my]));
    case "beat-their-last":
      return bestReplies(set, evenMix(set, [their]));
    default:
      return [set.ids.indexOf(rule)];
  }
}
