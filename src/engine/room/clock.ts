import type { Random } from "../random";
import { otherSeat, SEATS } from "../seats";
import { addOutcome } from "../tally";
import { startGame, withResult } from "./playing";
import { type Room, seatsToMove } from "./room";
import { TIE_BREAK } from "./settings";

// The rules that only a tournament's rooms have.

/** Time to arrive and to read the page. */
const FIRST_MOVE_EXTRA_MS = 15_000;

/** If both are late, neither wins. */
export function withTimeUp(room: Room): Room {
  const late = seatsToMove(room);
  return withResult(room, { outcome: late.length === 1 ? otherSeat(late[0]) : "tie", by: "clock" });
}

/** Where somebody has to win, a draw goes to the tie-break, and failing that to a lot. */
export function withDrawSettled(room: Room, random: Random): Room {
  if (!room.tournament?.needsWinner || room.result?.outcome !== "tie") return room;
  if (room.result.by === "play" && room.settings.game !== TIE_BREAK.game) return startGame(room, TIE_BREAK);
  const outcome = SEATS[Math.floor(2 * random())];
  const series = addOutcome({ ...room.series, played: room.series.played - 1, ties: room.series.ties - 1 }, outcome);
  return { ...room, series, result: { outcome, by: "lot" } };
}

/** Each turn has its own time. */
export function withClock(room: Room, before: Room | null, now: number): Room {
  const { tournament } = room;
  if (!tournament) return room;
  if (room.result) return { ...room, tournament: { ...tournament, deadline: null } };
  if (room.turn === before?.turn) return room;
  const isFirstMove = room.series.played !== before?.series.played;
  const deadline = now + tournament.clockMs + (isFirstMove ? FIRST_MOVE_EXTRA_MS : 0);
  return { ...room, tournament: { ...tournament, deadline } };
}
