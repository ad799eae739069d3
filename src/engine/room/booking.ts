import { gameOf } from "../games";
import type { Random } from "../random";
import { mapPair, otherSeat, type Pair, SEATS } from "../seats";
import { withPause, withTimeToArrive } from "./clock";
import { withResult } from "./playing";
import type { Result, ResultMessage } from "./room";
import { gameIn, makeRoom, type Room, seatVisitor, type TournamentTerms, visitorIn } from "./room";
import { withVisitor } from "./seating";
import type { GameChoice } from "./settings";

/** What a tournament sends one of its rooms. It is idempotent, also when it arrives after a later one. */
export interface Booking {
  choice: GameChoice;
  terms: Omit<TournamentTerms, "deadline">;
  /** Who sits in each seat. Null for a player whom the host has removed. One whom the host has just reseated is given time to arrive. */
  seats: Pair<{ visitor: string | null; name: string; hasLeft: boolean; isReseated?: boolean } | null>;
  /** Whether the players have been sent to the room. Until then its clock may be started afresh. */
  isAnnounced: boolean;
  /** Whether the clock is paused. Absent from a booking that an earlier release left in its outbox. */
  pause?: { isPaused: boolean; revision: number };
}

/** Holds the seat of a player who is signed out. No cookie is empty. */
const NO_BROWSER = "";

/** Whether the room has had a later booking, since two calls can arrive in either order. */
export function isOutdated({ pause }: Booking, { tournament }: Room): boolean {
  return pause !== undefined && pause.revision < (tournament?.bookedRevision ?? 0);
}

export function bookRoom({ choice, terms, seats }: Booking, now: number, random: Random): Room {
  const visitors = mapPair(seats, (seat) => ({
    ...seatVisitor({ id: seat?.visitor ?? NO_BROWSER, name: seat?.name }, random),
    keepsName: true,
  }));
  return { ...makeRoom({ ...choice, opponent: "friend" }, visitors, now), tournament: { ...terms, deadline: null } };
}

/** Brings the players' names up to date, moves reseated ones, and gives the game against anyone who has gone. */
export function withBooking(before: Room, { seats, pause }: Booking, now: number): Room {
  let room = pause ? withPause(before, pause, now) : before;
  for (const seat of SEATS) {
    const booked = seats[seat];
    const seated = visitorIn(room, seat);
    const name = booked?.name ?? null;
    if (seated && seated.name !== name) room = withVisitor(room, seat, { name });
    if (!booked || !seated || (booked.visitor ?? NO_BROWSER) === seated.id) continue;
    const movedFrom = booked.visitor === null ? undefined : { id: seated.id, token: seated.token };
    room = withVisitor(room, seat, { id: booked.visitor ?? NO_BROWSER, movedFrom });
    if (booked.isReseated) room = withTimeToArrive(room, now);
  }
  const gone = SEATS.find((seat) => seats[seat]?.hasLeft ?? true);
  if (gone === undefined || room.result) return room;
  return withResult(room, { outcome: otherSeat(gone), by: seats[gone] ? "leaving" : "removal" });
}

export function whoMoved(room: Room): Pair<boolean> {
  return mapPair(room.seats, (_, seat) => visitorIn(room, seat)?.lastRequest !== undefined);
}

/** A tie-break is no part of how the class played, so the drawn game is counted in its place. */
export function resultMessageOf(room: Room, result: Result): ResultMessage {
  const { game, play } = room.tournament?.drawn ?? {
    game: room.settings.game,
    play: gameIn(room).view(room.state, null),
  };
  return { ...result, moved: whoMoved(room), counts: gameOf(game).countsOf(play) };
}
