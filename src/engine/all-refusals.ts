import type { ClassRefusal } from "./class/class";
import type { AnyGame, GameId } from "./games";
import type { OwnStrategyRefusal } from "./lab/own-strategy";
import type { Refused } from "./refusal";
import type { RoomRefusal } from "./room/room";

export type ObjectRefusal = Refused<
  "no_such_room" | "no_such_tournament" | "newer_format" | "too_many_sockets" | "headers_too_long" | "unavailable"
>;

type RequestRefusal =
  | Refused<"no_such_page" | "foreign_origin" | "unreadable_body" | "not_a_socket" | "length_required">
  | Refused<"too_fast" | "run_cut_off" | "link_cut_short" | "cookies_needed" | "token_for_code">
  | { refused: "not_text"; field: string }
  | { refused: "too_large"; max: number }
  | { refused: "illegal_list"; game: GameId; number: number; text: string; cause: AnyGame["refusal"] };

/** Every reason to turn a request down. The views give each its words, and the routes its status. */
export type Refusal = RoomRefusal | ClassRefusal | OwnStrategyRefusal | ObjectRefusal | RequestRefusal;
