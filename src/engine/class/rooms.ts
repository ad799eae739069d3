import type { Booking } from "../room/booking";
import type { OutboxMessage } from "../rules";
import { bookingsOf, type Occupant } from "../tournament/bookings";
import { byId, type GamesTournament, type Pairing } from "../tournament/tournament";
import { nameIn, type SchoolClass } from "./class";
import { allTournaments, type Lookups } from "./records";

/** Books each new game, and each whose room must hear of a pause, or that a player has gone or changed browser. */
export function bookingsAfter(before: SchoolClass, after: SchoolClass, lookups: Lookups): OutboxMessage<Booking>[] {
  const membersBefore = byId(before.members);
  const members = byId(after.members);
  const hasChanged = (id: number, key: "visitor" | "name"): boolean =>
    membersBefore.get(id)?.[key] !== members.get(id)?.[key];

  function book(tournament: GamesTournament, isDue: (game: Pairing) => boolean): OutboxMessage<Booking>[] {
    return bookingsOf(tournament, tournament.games.filter(isDue), after.revision, (id): Occupant | undefined => {
      const member = members.get(id);
      const isReseated = member?.token !== membersBefore.get(id)?.token;
      return member && { visitor: member.visitor, name: nameIn(tournament, member), isReseated };
    });
  }

  // A name that is removed or changed also comes off the rooms of earlier tournaments.
  const renamed = before.members.find(({ id }) => hasChanged(id, "name"));
  const earlier = renamed ? allTournaments(after, lookups).slice(0, -1) : [];
  const forEarlier = earlier.flatMap((tournament) =>
    tournament.kind === "games" ? book(tournament, ({ players }) => players.some((id) => id === renamed?.id)) : [],
  );
  if (before.latest.kind !== "games" || after.latest.kind !== "games") return forEarlier;

  const known = new Set(before.latest.games.map(({ room }) => room));
  const playersBefore = byId(before.latest.players);
  const players = byId(after.latest.players);
  const hasWithdrawn = (id: number): boolean => playersBefore.get(id)?.hasLeft !== players.get(id)?.hasLeft;
  const hasPaused = (before.latest.pausedAt === null) !== (after.latest.pausedAt === null);
  const forLatest = book(after.latest, (game) => {
    if (!known.has(game.room) || game.players.some((id) => id === renamed?.id || hasChanged(id, "visitor")))
      return true;
    return game.winner === null && (hasPaused || game.players.some(hasWithdrawn));
  });
  return [...forLatest, ...forEarlier];
}
