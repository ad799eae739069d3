import { conditionsOf } from "../../engine/contest/settings";
import type { GameId } from "../../engine/games";
import type { GameChoice } from "../../engine/room/settings";
import type { ModeId } from "../../engine/tournament/tournament";
import type { ContestStanding, GamesView, Standing, TournamentView } from "../../engine/tournament/view";
import type { Messages } from "../../i18n/messages";
import type { GameAlert } from "../../protocol/messages";
import { faultInWords } from "../contest/fault";
import { spreadsheetCsv } from "../parts/csv";
import { roomPath } from "../paths";

/** The public JSON of a tournament. Keys may be added, but never renamed or removed. */
export interface TournamentJson
  extends Pick<TournamentView, "code" | "isHost" | "champion" | "next" | "previous" | "isLocked" | "isPaused"> {
  title: string | null;
  mode: ModeId;
  game: GameId;
  variant: string;
  status: "waiting" | "playing" | "over";
  you: number | null;
  token: string | null;
  room: string | null;
  games: GamesView["games"];
  players: (Standing & { hasProgram?: boolean; mean?: number; failed?: string })[];
}

export function tournamentJson(t: Messages, view: TournamentView): TournamentJson {
  const { code, settings, phase, isHost, you, champion, next, previous, isLocked, isPaused } = view;
  return {
    code,
    title: settings.title,
    mode: settings.mode,
    game: settings.game,
    variant: settings.options.variant,
    status: phase === "closing" ? "playing" : phase,
    isHost,
    you: you?.id ?? null,
    token: view.hostToken ?? you?.token ?? null,
    room: you?.room ?? null,
    ...(view.kind === "games"
      ? { players: view.players, games: view.games }
      : { players: view.players.map((player) => contestantJson(t, player, settings)), games: [] }),
    champion,
    next,
    previous,
    isLocked,
    isPaused,
  };
}

function contestantJson(t: Messages, player: ContestStanding, choice: GameChoice): TournamentJson["players"][number] {
  const { id, name, rank, points, wins, draws, losses, mean, programVersion } = player;
  return {
    id,
    name,
    rank,
    points,
    wins,
    draws,
    losses,
    mean,
    hasProgram: programVersion > 0,
    failed: whySetAside(t, player, choice),
  };
}

export function whySetAside(t: Messages, { fault }: ContestStanding, choice: GameChoice): string | undefined {
  if (!fault || fault === "hidden") return fault && t.contest.setAside;
  const opponent = fault.opponent === "" ? t.contest.builtIn(t.opponents.expert) : fault.opponent;
  return faultInWords(t, fault, conditionsOf(choice), opponent ?? t.tournament.removedPlayer);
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

/** A contest is ranked by its mean, and has no points. The marking columns are filled for the host, and for a pupil's own row. */
export function tournamentCsv(t: Messages, view: TournamentView): string {
  if (view.kind === "games")
    return spreadsheetCsv([[...COLUMNS], ...view.players.map((player) => COLUMNS.map((column) => player[column]))]);
  const rows = view.players.map((player) => {
    const { rank, name, wins, draws, losses, mean, progress } = player;
    const result =
      mean === undefined
        ? ["", name, "", "", "", "", ""]
        : [rank, name, "", wins, draws, losses, Number(mean.toFixed(1))];
    const { at, isStarter } = progress?.handIn ?? {};
    const handIn = at ? [new Date(at).toISOString().replace(/\.\d+/, ""), isStarter ? "yes" : "no"] : ["", ""];
    return [...result, ...handIn, progress?.stars ?? "", whySetAside(t, player, view.settings) ?? ""];
  });
  return spreadsheetCsv([[...COLUMNS, "mean", "handed_in_at", "unchanged_starter", "stars", "reason"], ...rows]);
}
