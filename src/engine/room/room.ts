import type { FieldRefusal } from "../fields";
import type { Counts, Game, Level } from "../game";
import { type AnyGame, type GameId, type GameTypesById, gameOf } from "../games";
import type { NameRefusal } from "../names";
import { makeSecret, type Random } from "../random";
import type { Refused } from "../refusal";
import { type Outcome, type Pair, SEATS, type Seat } from "../seats";
import { EMPTY_TALLY, type Tally } from "../tally";
import type { GameChoice, Settings } from "./settings";

export interface Visitor {
  id: string;
  /** The name that the visitor chose: null if they have cleared it, and absent if their browser does not say. */
  name?: string | null;
}

export interface SeatedVisitor extends Required<Visitor> {
  kind: "person";
  /** The secret that moves the seat to whoever presents it. */
  token: string;
  /** The browser that had the seat before, and the token that moved it. */
  movedFrom?: { id: string; token: string };
  /** The name came with the seat, so this browser's own does not replace it. */
  keepsName?: boolean;
  /** The last request, to tell a repeat of it from a different one that came too late. */
  lastRequest?: string;
}

/** At one screen, the same visitor holds both seats. */
export type SeatHolder = SeatedVisitor | { kind: "bot"; level: Level; memory?: unknown } | { kind: "empty" };

export interface Result {
  outcome: Outcome;
  by: "play" | "resignation" | "leaving" | "removal" | "clock" | "lot";
}

/** What a room sends its tournament when its game ends. */
export interface ResultMessage extends Result {
  /** Who made at least one move. */
  moved: Pair<boolean>;
  counts: Counts;
}

/** What makes a room part of a tournament. */
export interface TournamentTerms {
  code: string;
  clockMs: number;
  needsWinner: boolean;
  /** Where the players stood as the game began. Null before their first result. */
  ranks: Pair<number | null>;
  /** When the clock runs out, in milliseconds since 1970. */
  deadline: number | null;
  /** When the host paused the clock, while it is paused. */
  pausedAt?: number;
  /** The tournament's revision when it last said whether it is paused. */
  bookedRevision?: number;
  /** The drawn game that a tie-break is settling, as a spectator saw it. */
  drawn?: { game: GameId; play: AnyGame["view"] };
  /** The tournament has answered the result by saying that no more games will begin. */
  isLastGame?: boolean;
}

export const DAY_MS = 24 * 60 * 60 * 1000;
export const IDLE_LIMIT_MS = 90 * DAY_MS;
export const TOURNAMENT_IDLE_LIMIT_MS = 30 * DAY_MS;

/** A game's settings together with its state. Those of two different games do not compile as one. */
export type Play<Id extends GameId = GameId> = {
  [Each in Id]: { settings: Settings<Each>; state: GameTypesById[Each]["state"] };
}[Id];

/** Everything that a room remembers. It is stored as it is, so a change here needs a migration. */
export type Room<Id extends GameId = GameId> = Play<Id> & RoomBase;

/** The part of a room that is the same in every game. */
interface RoomBase {
  seats: Pair<SeatHolder>;
  /** When each player was last heard from without a socket, or 0. */
  seenAt: Pair<number>;
  /** How the current game ended. Null until it has. */
  result: Result | null;
  /** The games or rounds played, since the kind of game last changed. */
  tally: Tally;
  /** Every game and match that ended here, whichever it was. */
  series: Tally;
  turn: number;
  revision: number;
  /** What each friend has asked to play next. */
  offers: Pair<GameChoice | null>;
  isStopped: boolean;
  /** Who stopped the room. Null also where format 1 did not record it. */
  stoppedBy: Seat | null;
  /** When the room last changed, in milliseconds since 1970. */
  touchedAt: number;
  tournament?: TournamentTerms;
  /** Whether friends have played more than one kind of game here, so that only `series` covers it all. */
  hasChangedGame?: boolean;
  /** The rounds won in the last match that ended. A shared link shows them, also once a rematch has begun. */
  lastScore?: Pair<number>;
  /** The scores of the challenges before `lastScore`, so that each link keeps its score. */
  earlierScores?: Pair<number>[];
  /** The friend's result that this challenge answers. */
  dare?: Dare;
  /** The visitor whose seat the host last freed. */
  freedFrom?: string;
  /** The name that went with the freed seat, for the same friend to get back. */
  freedName?: string | null;
  /** The host said that the same friend is coming back, in another browser. It holds for one invitation. */
  keepsScore?: boolean;
}

/** A finished challenge. The name is null if its player chose none. */
export interface Dare {
  name: string | null;
  score: Pair<number>;
}

export type Status = "waiting" | "playing" | "over" | "stopped";

export type RoomRefusal =
  | FieldRefusal
  | NameRefusal
  | Refused<"not_your_seat" | "spent_token" | "not_playing" | "cannot_resign" | "not_over">
  | Refused<"room_full" | "already_seated" | "seat_in_use" | "nothing_to_undo" | "decided_by_tournament">
  | { refused: "stale_turn"; isRepeat: boolean }
  | { refused: "out_of_turn" | "illegal_move"; game: GameId; cause: AnyGame["refusal"] };

export function seatVisitor({ id, name = null }: Visitor, random: Random): SeatedVisitor {
  return { kind: "person", id, name, token: makeSecret(random) };
}

export function makeRoom(settings: Settings, seats: Pair<SeatHolder>, now: number): Room {
  return {
    ...startPlay(settings, null),
    seats,
    seenAt: [0, 0],
    result: null,
    tally: EMPTY_TALLY,
    series: EMPTY_TALLY,
    turn: 0,
    revision: 0,
    offers: [null, null],
    isStopped: false,
    stoppedBy: null,
    touchedAt: now,
  };
}

export function startPlay<Id extends GameId>(
  settings: Settings<Id>,
  previous: GameTypesById[Id]["state"] | null,
): Play<Id> {
  return { settings, state: gameOf(settings.game).start(settings.options, previous) };
}

/** The room with a state that its own game has just returned. */
export function withState<Id extends GameId>(room: Room<Id>, state: GameTypesById[Id]["state"]): Room<Id> {
  return { ...room, state };
}

export function gameIn({ settings }: Room): Game<AnyGame> {
  return gameOf(settings.game);
}

export function visitorIn({ seats }: Room, seat: Seat): SeatedVisitor | null {
  return seats[seat].kind === "person" ? seats[seat] : null;
}

export function seatsOf(room: Room, visitorId: string): Seat[] {
  return SEATS.filter((seat) => visitorIn(room, seat)?.id === visitorId);
}

export function seatOf(room: Room, visitorId: string): Seat | null {
  return seatsOf(room, visitorId)[0] ?? null;
}

export function hasFreeSeat({ seats }: Room): boolean {
  return seats[1].kind === "empty";
}

export function statusOf(room: Room): Status {
  if (room.isStopped) return "stopped";
  if (hasFreeSeat(room)) return "waiting";
  return room.result ? "over" : "playing";
}

export function seatsToMove(room: Room): Seat[] {
  return statusOf(room) === "playing" ? gameIn(room).toMove(room.state) : [];
}
