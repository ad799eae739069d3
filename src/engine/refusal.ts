import type { WeaponId } from "./rps/weapons";

/** Why a request was turned down. Refusals are values; the views put them into words. */
export type Refusal =
  | { refused: PlainReason }
  | { refused: "unreadable_cell" | "out_of_range"; size: number; dimensions: number }
  | { refused: "cell_taken"; at: number[] }
  | { refused: "unreadable_throw" | "ambiguous_throw"; options: WeaponId[] }
  | { refused: "not_a_choice"; field: string; choices: readonly string[] }
  | { refused: "not_a_number"; field: string; min: number; max: number }
  | { refused: "not_text"; field: string }
  | { refused: "name_too_long" | "too_large"; max: number }
  | { refused: "illegal_list"; number: number; text: string; cause: Refusal };

/** The refusals that need no details. */
export type PlainReason =
  | "no_such_room"
  | "no_such_page"
  | "not_your_seat"
  | "spent_token"
  | "foreign_origin"
  | "stale_turn"
  | "not_your_turn"
  | "already_thrown"
  | "not_playing"
  | "cannot_resign"
  | "not_over"
  | "room_full"
  | "already_seated"
  | "too_many_sockets"
  | "nothing_to_undo"
  | "game_over"
  | "unreadable_body"
  | "not_a_socket"
  | "length_required"
  | "too_fast"
  | "unavailable"
  | "newer_format"
  | "run_cut_off";

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}
