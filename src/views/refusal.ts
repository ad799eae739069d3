import { tidyName } from "../engine/names";
import type { Refusal } from "../engine/refusal";
import type { Messages } from "../i18n/messages";
import { isolate } from "./reader";

/** Enough of a bad move to recognise it by. */
const QUOTED_LENGTH = 12;

export function explainRefusal(t: Messages, refusal: Refusal): string {
  const { mistakes } = t;
  switch (refusal.refused) {
    case "unreadable_cell":
      return mistakes.unreadableCell(refusal.dimensions);
    case "out_of_range":
      return mistakes.outOfRange(refusal.dimensions, refusal.size - 1);
    case "cell_taken":
      return mistakes.cellTaken(refusal.at);
    case "unreadable_throw":
      return mistakes.unreadableThrow(refusal.options.map((id, index) => `${t.weapons[id]}\u00a0(${index + 1})`));
    case "ambiguous_throw":
      return mistakes.ambiguousThrow(refusal.options.map((id) => t.weapons[id]));
    case "not_a_choice":
      return mistakes.notAChoice(refusal.field, refusal.choices);
    case "not_a_number":
      return mistakes.notANumber(refusal.field, refusal.min, refusal.max);
    case "not_text":
      return mistakes.notText(refusal.field);
    case "name_too_long":
      return mistakes.nameTooLong(refusal.max);
    case "too_large":
      return mistakes.tooLarge(refusal.max);
    case "illegal_list": {
      const quoted = isolate(tidyName(refusal.text.slice(0, QUOTED_LENGTH)) ?? "");
      return mistakes.illegalList(refusal.number, quoted, explainRefusal(t, refusal.cause));
    }
    default:
      return t.refusals[refusal.refused];
  }
}
