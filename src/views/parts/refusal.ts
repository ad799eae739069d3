import type { OwnStrategyRefusal } from "../../engine/lab/own-strategy";
import type { Refused } from "../../engine/refusal";
import type { ActRefusal } from "../../engine/room/act";
import type { MoveListRefusal } from "../../engine/tictactoe/notation";
import type { TournamentRefusal } from "../../engine/tournament/tournament";
import type { Messages } from "../../i18n/messages";
import { screenOf } from "../games";
import { explainMoveList } from "../tictactoe/words";

export type ObjectRefusal = Refused<
  "no_such_room" | "no_such_tournament" | "newer_format" | "too_many_sockets" | "unavailable"
>;

export type RequestRefusal =
  | Refused<"no_such_page" | "foreign_origin" | "unreadable_body" | "not_a_socket" | "length_required">
  | Refused<"too_fast" | "run_cut_off" | "link_cut_short" | "cookies_needed">
  | { refused: "not_text"; field: string }
  | { refused: "too_large"; max: number };

/** Everything that can be put into words here. */
export type Refusal =
  ActRefusal | OwnStrategyRefusal | TournamentRefusal | MoveListRefusal | ObjectRefusal | RequestRefusal;

export function explainRefusal(t: Messages, refusal: Refusal): string {
  const { mistakes } = t;
  const label = (field: string): string => t.fields[field] ?? field;
  switch (refusal.refused) {
    case "out_of_turn":
    case "illegal_move":
      return screenOf(refusal.game).explain(t, refusal.cause);
    case "illegal_list":
      return explainMoveList(t, refusal);
    case "not_a_choice":
      return mistakes.notAChoice(label(refusal.field), refusal.choices);
    case "not_a_number":
      return mistakes.notANumber(label(refusal.field), refusal.min, refusal.max);
    case "not_four_rules":
      return mistakes.notFourRules(label(refusal.field));
    case "not_a_rule":
      return mistakes.notAChoice(`${label(refusal.field)}, ${label(refusal.moment)}`, refusal.choices);
    case "not_text":
      return mistakes.notText(label(refusal.field));
    case "not_together":
      return mistakes.notTogether(label(refusal.field), label(refusal.other));
    case "name_too_long":
      return mistakes.nameTooLong(refusal.max);
    case "tournament_full":
      return mistakes.tournamentFull(refusal.max);
    case "too_large":
      return mistakes.tooLarge(refusal.max);
    default:
      return t.refusals[refusal.refused];
  }
}
