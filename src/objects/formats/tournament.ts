import type { TournamentMessage } from "../../engine/tournament/act";
import { openTournament } from "../../engine/tournament/act";
import { bookingsOf } from "../../engine/tournament/pairings";
import type { Pairing, Tournament } from "../../engine/tournament/tournament";
import { hasPlayed, makePlayer } from "../../engine/tournament/tournament";
import { DEFAULT_LANGUAGE } from "../../i18n/messages";
import type { Row, StorageFormat } from "../row";

export type TournamentRow = Row<Tournament, TournamentMessage>;

export const TOURNAMENT_STORAGE: StorageFormat<TournamentRow> = {
  key: "tournament",
  format: 2,
  migrate: fromFormat1,
  missing: { refused: "no_such_tournament" },
};

interface Format1 {
  tournament: Pick<Tournament, "code" | "settings" | "host" | "players" | "touchedAt"> & {
    games: (Omit<Pairing, "isAnnounced"> & { isOpen: boolean })[];
    outbox: { room: string }[];
  };
}

function fromFormat1({ tournament: { outbox, games, ...rest } }: Format1): TournamentRow {
  const { code, settings, host, touchedAt } = rest;
  const state: Tournament = {
    ...openTournament(code, settings, host, touchedAt),
    ...rest,
    settings: { ...settings, names: "typed", lang: DEFAULT_LANGUAGE.code },
    // Format 1 did not record who had moved, so anyone with a result counts as having done so.
    players: rest.players.map((player) => ({
      ...makePlayer(player, 0, touchedAt),
      ...player,
      hasMoved: hasPlayed(player),
    })),
    games: games.map(({ isOpen, ...game }) => ({ ...game, isAnnounced: isOpen })),
  };
  const unsent = state.games.filter((game) => outbox.some(({ room }) => room === game.room));
  return { format: 2, id: state.code, state, outbox: bookingsOf(state, unsent) };
}
