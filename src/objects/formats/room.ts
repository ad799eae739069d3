import type { Fields } from "../../engine/fields";
import type { Opponent } from "../../engine/game";
import { isLevel } from "../../engine/game";
import { gameOf } from "../../engine/games";
import { resultMessageOf } from "../../engine/room/booking";
import type { Play, Result, ResultMessage, Room, SeatHolder } from "../../engine/room/room";
import { makeRoom, withState } from "../../engine/room/room";
import type { Pair, Seat } from "../../engine/seats";
import { mapPair, otherSeat } from "../../engine/seats";
import type { Tally } from "../../engine/tally";
import type { TicTacToeState } from "../../engine/tictactoe/rules";
import type { Row, StorageFormat } from "../row";
import type { Format1State } from "./rps-format-1";
import { rpsFromFormat1 } from "./rps-format-1";

export type RoomRow = Row<Room, ResultMessage>;

export const ROOM_STORAGE: StorageFormat<RoomRow> = {
  key: "room",
  format: 3,
  migrate: (stored: Format1 | Format2) => fromFormat2(stored.format === 1 ? fromFormat1(stored) : stored),
  missing: { refused: "no_such_room" },
};

interface Format2 {
  format: 2;
  id: string;
  room: Room;
  seenAt: Pair<number>;
  unreported?: Result;
}

function fromFormat2({ id, room, seenAt, unreported }: Format2): RoomRow {
  const outbox =
    room.tournament && unreported ? [{ to: room.tournament.code, body: resultMessageOf(room, unreported) }] : [];
  return { format: 3, id, state: { ...room, seenAt }, outbox };
}

interface Format1 {
  format: 1;
  id: string;
  touchedAt: number;
  sitting: Pick<Room, "tally" | "turn" | "revision"> & {
    settings: Fields & { opponent: Opponent };
    /** Null stood for the computer, the second player at one screen, or a free seat. */
    occupants: Pair<{ id: string; name: string | null; token: string } | null>;
    state: (Format1State & { game: "rps" }) | (TicTacToeState & { game: "tictactoe"; resigned: Seat | null });
    memory: { expert?: unknown };
    rematch: Pair<boolean>;
    stopped: boolean;
  };
}

function fromFormat1({ id, touchedAt, sitting }: Format1): Format2 {
  const { tally, turn, revision, rematch, stopped, occupants } = sitting;
  const { settings, state, resigned, series } = playOf(sitting);
  const outcome = resigned === null ? gameOf(settings.game).outcome(state) : otherSeat(resigned);
  const seats = mapPair(occupants, (_, seat) => holderOf(sitting, seat));
  const room: Room = {
    ...withState(makeRoom(settings, seats, touchedAt), state),
    result: outcome === null ? null : { outcome, by: resigned === null ? "play" : "resignation" },
    tally,
    series,
    turn,
    revision,
    offers: mapPair(rematch, (hasAsked) => (hasAsked ? settings : null)),
    isStopped: stopped,
    stoppedBy: stopped && !occupants[1] ? 0 : null,
  };
  return { format: 2, id, room, seenAt: [0, 0] };
}

function playOf({
  settings: { opponent, first },
  state: old,
  tally,
}: Format1["sitting"]): Play & { resigned: Seat | null; series: Tally } {
  if (old.game === "rps") {
    const { options, state, series } = rpsFromFormat1(old);
    return { settings: { game: old.game, options, opponent }, state, resigned: null, series };
  }
  const { game, resigned, variant, starter, moves, justUndone } = old;
  return {
    settings: { game, options: { variant, first: first === "opponent" ? first : "me" }, opponent },
    state: { variant, starter, moves, justUndone },
    resigned,
    series: tally,
  };
}

function holderOf({ settings: { opponent }, occupants, memory }: Format1["sitting"], seat: Seat): SeatHolder {
  const person = occupants[seat] ?? (opponent === "local" && occupants[0] ? { ...occupants[0], name: null } : null);
  if (person) return { kind: "person", ...person };
  return isLevel(opponent) ? { kind: "bot", level: opponent, memory: memory.expert } : { kind: "empty" };
}
