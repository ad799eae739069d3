import type { Refusal } from "../engine/all-refusals";
import { tidyName } from "../engine/names";
import type { Messages } from "../i18n/messages";
import { screenOf } from "./games";

/** How much of a bad move is quoted: enough to recognise it by. */
const QUOTED_LENGTH = 12;

export function explainRefusal(t: Messages, refusal: Refusal): string {
  const { mistakes } = t;
  const labels: Partial<Record<string, string>> = { ...t.fields, ...t.lab.moments };
  const label = (field: string): string => labels[field] ?? field;
  switch (refusal.refused) {
    case "out_of_turn":
    case "illegal_move":
      return screenOf(refusal.game).explain(t, refusal.cause);
    case "illegal_list": {
      const quoted = t.format.isolate(tidyName(refusal.text.slice(0, QUOTED_LENGTH)) ?? "");
      return mistakes.illegalList(refusal.number, quoted, screenOf(refusal.game).explain(t, refusal.cause));
    }
    case "not_a_choice":
      return mistakes.notAChoice(label(refusal.field), refusal.choices);
    case "not_a_number":
      return mistakes.notANumber(label(refusal.field), refusal.min, refusal.max);
    case "not_four_rules":
      return mistakes.notFourRules(label(refusal.field));
    case "other_weapons":
      return mistakes.otherWeapons(label(refusal.field));
    case "not_a_rule":
      return mistakes.notAChoice(label(refusal.moment), refusal.choices);
    case "not_text":
      return mistakes.notText(label(refusal.field));
    case "not_together":
      return mistakes.notTogether(label(refusal.field), label(refusal.other));
    case "name_too_long":
      return mistakes.nameTooLong(refusal.max);
    case "tournament_full":
      return mistakes.tournamentFull(refusal.max);
    case "too_long":
      return mistakes.tooLong(label(refusal.field), refusal.max);
    case "too_large":
      return mistakes.tooLarge(refusal.max);
    default:
      return t.refusals[refusal.refused];
  }
}
