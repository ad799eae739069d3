import type { GameId } from "../../engine/games";
import type { ModeId } from "../../engine/tournament/tournament";
import type { Standing, TournamentView } from "../../engine/tournament/view";
import type { Messages } from "../../i18n/messages";
import type { GameAlert } from "../../protocol/messages";
import { faultInWords } from "../contest/results";
import { spreadsheetCsv } from "../parts/csv";
import { roomPath } from "../paths";

/** The public JSON of a tournament. Keys may be added, but never renamed or removed. */
export interface TournamentJson
  extends Pick<
    TournamentView,
    "code" | "isHost" | "games" | "champion" | "next" | "previous" | "isLocked" | "isPaused"
  > {
  title: string | null;
  mode: ModeId;
  game: GameId;
  variant: string;
  status: "waiting" | "playing" | "over";
  you: number | null;
  room: string | null;
  players: (Omit<Standing, "program"> & { hasProgram?: boolean; mean?: number; failed?: string })[];
}

export function tournamentJson(t: Messages, view: TournamentView): TournamentJson {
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
    players: players.map(({ program, ...standing }) => ({
      ...standing,
      ...(program && { hasProgram: program.version > 0, mean: program.mean, failed: whySetAside(t, program) }),
    })),
    games,
    champion,
    next,
    previous,
    isLocked,
    isPaused,
  };
}

export function whySetAside(t: Messages, { fault }: NonNullable<Standing["program"]>): string | undefined {
  return fault && (fault === "hidden" ? t.contest.setAside : faultInWords(t, fault, true));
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

/** A contest of programs has one more column, for the mean that it is ranked by. */
export function tournamentCsv({ players, settings }: TournamentView): string {
  const rows = players.map((player) => [
    ...COLUMNS.map((column) => player[column]),
    ...(player.program ? [player.program.mean === undefined ? "" : Number(player.program.mean.toFixed(2))] : []),
  ]);
  return spreadsheetCsv([[...COLUMNS, ...(settings.mode === "programs" ? ["mean"] : [])], ...rows]);
}
