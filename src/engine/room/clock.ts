import type { Random } from "../random";
import type { Environment } from "../rules";
import { otherSeat, SEATS } from "../seats";
import { addOutcome } from "../tally";
import { startGame, withResult } from "./playing";
import { gameIn, type Room, seatsToMove } from "./room";
import { TIE_BREAK } from "./settings";

// The rules that only a tournament's rooms have.

/** Extra time for a first move, in which to arrive and read the page. */
const FIRST_MOVE_EXTRA_MS = 15_000;

/** Fifteen seconds to move, after five for the page to find the server again. */
const TIME_TO_ARRIVE_MS = 20_000;

/** A deadline that is noticed later than this passed while the room could not be reached. */
const OUTAGE_MS = 2000;

/** Leaves the clock at least enough to arrive and move, counted from `from`. */
export function withTimeToArrive(room: Room, from: number): Room {
  const { tournament } = room;
  const deadline = (tournament?.pausedAt ?? from) + TIME_TO_ARRIVE_MS;
  return tournament?.deadline && tournament.deadline < deadline
    ? { ...room, tournament: { ...tournament, deadline } }
    : room;
}

/** The least time on the clock after a pause, so that players can look back at their screens. */
const AFTER_PAUSE_MS = 5000;

export function withPause(
  room: Room,
  { isPaused, revision }: { isPaused: boolean; revision: number },
  now: number,
): Room {
  const { tournament } = room;
  if (!tournament || revision === tournament.bookedRevision) return room;
  const { pausedAt, deadline } = tournament;
  const resumed = !isPaused &&
    pausedAt &&
    deadline && { deadline: now + Math.max(AFTER_PAUSE_MS, deadline - pausedAt) };
  const clock = { ...resumed, pausedAt: isPaused ? (pausedAt ?? now) : undefined };
  return { ...room, tournament: { ...tournament, ...clock, bookedRevision: revision } };
}

/** When the clock runs out. Null while no clock is running. */
export function deadlineOf({ tournament }: Pick<Room, "tournament">): number | null {
  return tournament && !tournament.pausedAt ? tournament.deadline : null;
}

/** Nobody loses to an outage, which shows as a server that has started since the last move, or as a late alarm. */
export function withOutageAllowed(room: Room, { now, startedAt = 0 }: Environment): Room {
  if (now - (deadlineOf(room) ?? now) > OUTAGE_MS) return withTimeToArrive(room, now);
  return room.touchedAt < startedAt ? withTimeToArrive(room, startedAt) : room;
}

/** Gives the game against whoever is late. If both are, neither wins. */
export function withTimeUp(room: Room): Room {
  const late = seatsToMove(room);
  return withResult(room, { outcome: late.length === 1 ? otherSeat(late[0]) : "tie", by: "clock" });
}

/** Where somebody has to win, a draw goes to the tie-break, and failing that to a lot. */
export function withDrawSettled(room: Room, random: Random): Room {
  if (!room.tournament?.needsWinner || room.result?.outcome !== "tie") return room;
  if (room.result.by === "play" && room.settings.game !== TIE_BREAK.game) {
    const drawn = { game: room.settings.game, play: gameIn(room).view(room.state, null) };
    return { ...startGame(room, TIE_BREAK), tournament: { ...room.tournament, drawn } };
  }
  const outcome = SEATS[Math.floor(2 * random())];
  const series = addOutcome({ ...room.series, played: room.series.played - 1, ties: room.series.ties - 1 }, outcome);
  return { ...room, series, result: { outcome, by: "lot" } };
}

/** Restarts the clock at each new turn, and stops it at the result. */
export function withClock(room: Room, before: Room | null, now: number): Room {
  const { tournament } = room;
  if (!tournament) return room;
  if (room.result) return { ...room, tournament: { ...tournament, deadline: null } };
  if (room.turn === before?.turn) return room;
  const isFirstMove = room.series.played !== before?.series.played;
  const deadline = (tournament.pausedAt ?? now) + tournament.clockMs + (isFirstMove ? FIRST_MOVE_EXTRA_MS : 0);
  return { ...room, tournament: { ...tournament, deadline } };
}
