import type { GameId } from "../../engine/games";
import type { ModeId } from "../../engine/tournament/tournament";
import type { TournamentView } from "../../engine/tournament/view";
import type { GameAlert } from "../../protocol/messages";
import { spreadsheetCsv } from "../parts/csv";
import { roomPath } from "../room/context";

/** The public JSON of a tournament. Keys may be added, but never renamed or removed. */
export interface TournamentJson
  extends Pick<
    TournamentView,
    "code" | "isHost" | "players" | "games" | "champion" | "next" | "previous" | "isLocked" | "isPaused"
  > {
  title: string | null;
  mode: ModeId;
  game: GameId;
  variant: string;
  status: "waiting" | "playing" | "over";
  you: number | null;
  room: string | null;
}

export function tournamentJson(view: TournamentView): TournamentJson {
  const { code, settings, phase, isHost, you, players, games, champion, next, previous, isLocked, isPaused } = view;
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
    next,
    previous,
    isLocked,
    isPaused,
  };
}

export function gameAlertOf({ you, next, isActive }: TournamentView): GameAlert {
  const player = you?.hasLeft ? null : you;
  return {
    game: player?.room ? roomPath(player.room) : null,
    next: player && next,
    isActive: player !== null && isActive,
  };
}

const COLUMNS = ["rank", "name", "points", "wins", "draws", "losses"] as const;

export function tournamentCsv({ players }: TournamentView): string {
  return spreadsheetCsv([[...COLUMNS], ...players.map((player) => COLUMNS.map((column) => player[column]))]);
}
