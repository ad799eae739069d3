import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Refusal } from "../../engine/all-refusals";

type Status = [status: ContentfulStatusCode, code: string];

/** Each refusal's status and public code. Several refusals share a code, and differ only in their words. */
const STATUSES: Record<Exclude<Refusal, { cause: unknown } | { field: string }>["refused"], Status> = {
  no_such_room: [404, "no_such_room"],
  link_cut_short: [404, "no_such_room"],
  no_such_tournament: [404, "no_such_tournament"],
  token_for_code: [404, "no_such_tournament"],
  not_the_host: [403, "not_the_host"],
  not_a_player: [403, "not_a_player"],
  wrong_token: [403, "not_your_seat"],
  locked: [409, "locked"],
  too_few_programs: [409, "too_few_players"],
  not_a_contest: [409, "not_playing"],
  program_needed: [422, "invalid_field"],
  unreadable_results: [422, "invalid_field"],
  name_taken: [409, "name_taken"],
  tournament_full: [409, "tournament_full"],
  already_started: [409, "already_started"],
  too_few_players: [409, "too_few_players"],
  tournament_over: [409, "tournament_over"],
  decided_by_tournament: [409, "not_playing"],
  name_needed: [422, "invalid_field"],
  no_such_player: [422, "invalid_field"],
  cookies_needed: [403, "cookies_needed"],
  seat_in_use: [409, "seat_in_use"],
  no_such_page: [404, "not_found"],
  not_your_seat: [403, "not_your_seat"],
  spent_token: [403, "not_your_seat"],
  foreign_origin: [403, "foreign_origin"],
  stale_turn: [409, "stale_turn"],
  not_playing: [409, "not_playing"],
  cannot_resign: [409, "not_playing"],
  not_over: [409, "not_over"],
  room_full: [409, "room_full"],
  already_seated: [409, "room_full"],
  too_many_sockets: [409, "room_full"],
  nothing_to_undo: [409, "nothing_to_undo"],
  name_too_long: [422, "invalid_field"],
  unreadable_body: [422, "invalid_field"],
  length_required: [411, "length_required"],
  too_large: [413, "too_large"],
  headers_too_long: [431, "too_large"],
  not_a_socket: [426, "upgrade_required"],
  too_fast: [429, "too_fast"],
  unavailable: [503, "unavailable"],
  newer_format: [503, "unavailable"],
  run_cut_off: [503, "unavailable"],
};

export function httpStatusOf(refusal: Refusal): Status {
  if ("field" in refusal) return [422, "invalid_field"];
  if (!("cause" in refusal)) return STATUSES[refusal.refused];
  const code = refusal.cause.refused === "game_over" ? "invalid_field" : refusal.cause.refused;
  return [refusal.refused === "out_of_turn" ? 409 : 422, code];
}
