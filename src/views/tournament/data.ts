import type { GameId } from "../../engine/games";
import type { TournamentAction } from "../../engine/tournament/act";
import type { ModeId } from "../../engine/tournament/tournament";
import type { TournamentView } from "../../engine/tournament/view";
import { spreadsheetCsv } from "../parts/csv";
import type { PostFormProps } from "../parts/forms";
import type { Reader } from "../parts/reader";

/** The public JSON of a tournament. Keys may be added, but never renamed or removed. */
export interface TournamentJson extends Pick<TournamentView, "code" | "isHost" | "players" | "games" | "champion"> {
  title: string | null;
  mode: ModeId;
  game: GameId;
  variant: string;
  status: "waiting" | "playing" | "over";
  you: number | null;
  room: string | null;
}

export function tournamentJson(view: TournamentView): TournamentJson {
  const { code, settings, phase, isHost, you, players, games, champion } = view;
  return {
    code,
    title: settings.title,
    mode: settings.mode,
    game: settings.game,
    variant: settings.options.variant,
    status: phase === "closing" ? "playing" : phase,
    isHost,
    you: you?.id ?? null,
    room: you?.room ?? null,
    players,
    games,
    champion,
  };
}

const COLUMNS = ["rank", "name", "points", "wins", "draws", "losses"] as const;

export function tournamentCsv({ players }: TournamentView): string {
  return spreadsheetCsv([[...COLUMNS], ...players.map((player) => COLUMNS.map((column) => player[column]))]);
}

export function tournamentAction(code: string, action: TournamentAction["type"]): PostFormProps {
  return { id: action, url: `${tournamentPath(code)}/${action}` };
}

export function tournamentPath(code: string): string {
  return `/tournaments/${code}`;
}

/** The same page, with the standings even for a player. */
export const STANDINGS = "?standings";

export interface TournamentProps {
  reader: Reader;
  view: TournamentView;
}
