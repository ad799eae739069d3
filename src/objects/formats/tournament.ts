import type { Booking } from "../../engine/room/booking";
import { bookingsOf } from "../../engine/tournament/pairings";
import type { Pairing, Tournament } from "../../engine/tournament/tournament";
import type { Row, StorageFormat } from "../row";

export type TournamentRow = Row<Tournament, Booking>;

export const TOURNAMENT_STORAGE: StorageFormat<TournamentRow> = {
  key: "tournament",
  format: 2,
  migrate: fromFormat1,
  missing: { refused: "no_such_tournament" },
};

interface Format1 {
  tournament: Omit<Tournament, "games"> & {
    games: (Omit<Pairing, "isAnnounced"> & { isOpen: boolean })[];
    outbox: { room: string }[];
  };
}

function fromFormat1({ tournament: { outbox, games, ...rest } }: Format1): TournamentRow {
  const state = { ...rest, games: games.map(({ isOpen, ...game }) => ({ ...game, isAnnounced: isOpen })) };
  const unsent = state.games.filter((game) => outbox.some(({ room }) => room === game.room));
  return { format: 2, id: state.code, state, outbox: bookingsOf(state, unsent) };
}
