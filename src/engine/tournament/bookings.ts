import type { Booking } from "../room/booking";
import { makeChoice } from "../room/settings";
import type { OutboxMessage } from "../rules";
import { mapPair } from "../seats";
import { modeOf } from "./modes";
import { rankPlayers } from "./ranking";
import type { GamesTournament, Pairing } from "./tournament";
import { hasPlayed } from "./tournament";

/** Who a player is, as a room needs to know it. */
export type Occupant = Omit<NonNullable<Booking["seats"][0]>, "hasLeft">;

/** What these games' rooms need to know now. */
export function bookingsOf(
  tournament: GamesTournament,
  games: Pairing[],
  revision: number,
  occupantOf: (id: number) => Occupant | undefined,
): OutboxMessage<Booking>[] {
  const { code, settings, pausedAt } = tournament;
  const pause = { isPaused: pausedAt !== null, revision };
  const ranked = games.length > 0 ? rankPlayers(tournament) : [];
  return games.map(({ room, players, isAnnounced }) => {
    const places = mapPair(players, (id) => ranked.findIndex((player) => player.id === id));
    const ranks = mapPair(places, (place) => (ranked[place] && hasPlayed(ranked[place]) ? place + 1 : null));
    const seats = mapPair(places, (place, seat) => {
      const occupant = occupantOf(players[seat]);
      return occupant && ranked[place] ? { ...occupant, hasLeft: ranked[place].hasLeft } : null;
    });
    const terms = { code, ranks, clockMs: 1000 * settings.clock, needsWinner: modeOf(tournament).needsWinner };
    return {
      to: room,
      body: { choice: makeChoice(settings.game, settings.options), terms, seats, isAnnounced, pause },
    };
  });
}
