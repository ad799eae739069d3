import type { Random } from "../random";
import { mapPair, otherSeat, type Pair, SEATS } from "../seats";
import { withResult } from "./playing";
import { makePerson, makeRoom, personIn, type Room, type TournamentTerms } from "./room";
import { withPerson } from "./seating";
import type { GameChoice } from "./settings";

/** All that a tournament tells one of its rooms. Hearing it twice, or after a later one, changes nothing. */
export interface Booking {
  choice: GameChoice;
  terms: Omit<TournamentTerms, "deadline">;
  /** Null for a player whom the host has removed. */
  seats: Pair<{ visitor: string; name: string; hasLeft: boolean } | null>;
  /** Whether the players have been sent to the room. Until then its clock may be started afresh. */
  isAnnounced: boolean;
}

export function bookRoom({ choice, terms, seats }: Booking, now: number, random: Random): Room {
  const people = mapPair(seats, (seat) => ({
    ...makePerson({ id: seat?.visitor ?? "", name: seat?.name }, random),
    keepsName: true,
  }));
  return { ...makeRoom({ ...choice, opponent: "friend" }, people, now), tournament: { ...terms, deadline: null } };
}

/** Takes the names of removed players off the room, and gives the game against anyone who has gone. */
export function withBooking(before: Room, { seats }: Booking): Room {
  const removed = SEATS.filter((seat) => !seats[seat] && personIn(before, seat)?.name);
  const room = removed.reduce((each, seat) => withPerson(each, seat, { name: null }), before);
  const gone = SEATS.find((seat) => seats[seat]?.hasLeft ?? true);
  return gone === undefined || room.result ? room : withResult(room, { outcome: otherSeat(gone), by: "leaving" });
}
