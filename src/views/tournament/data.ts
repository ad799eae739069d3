import type { Standing } from "../../engine/class/class-view";
import type { ContestStanding } from "../../engine/class/contest-view";
import type { GamesView } from "../../engine/class/games-view";
import type { TournamentView } from "../../engine/class/view";
import { programmingOf } from "../../engine/contest/games";
import { conditionsOf } from "../../engine/contest/settings";
import type { GameId } from "../../engine/games";
import type { ModeId, Tournament } from "../../engine/tournament/tournament";
import type { Messages } from "../../i18n/messages";
import type { GameAlert } from "../../protocol/messages";
import { faultInWords } from "../contest/fault";
import { spreadsheetCsv } from "../parts/csv";
import { roomPath } from "../paths";

/** The public JSON of a tournament. Keys may be added, but never renamed or removed. */
export interface TournamentJson
  extends Pick<
    TournamentView,
    "code" | "classCode" | "isHost" | "champion" | "next" | "previous" | "isLocked" | "isPaused"
  > {
  title: string | null;
  task: string | null;
  mode: ModeId;
  game: GameId;
  variant: string;
  status: "waiting" | "playing" | "over";
  you: number | null;
  token: string | null;
  room: string | null;
  games: GamesView["games"];
  players: (Standing &
    Partial<Pick<ContestStanding, "hasProgram" | "isCarried" | "mean" | "proof">> & { failed?: string })[];
}

export function tournamentJson(t: Messages, view: TournamentView): TournamentJson {
  const { code, classCode, settings, phase, isHost, you, champion, next, previous, isLocked, isPaused } = view;
  return {
    code,
    classCode,
    title: settings.title,
    task: settings.task,
    mode: settings.mode,
    game: settings.game,
    variant: settings.options.variant,
    status: statusOf(phase),
    isHost,
    you: you?.id ?? null,
    token: view.hostToken ?? you?.token ?? null,
    room: you?.room ?? null,
    ...(view.kind === "games"
      ? { players: view.players, games: view.games }
      : { players: view.players.map((player) => contestantJson(t, player, view)), games: [] }),
    champion,
    next,
    previous,
    isLocked,
    isPaused,
  };
}

function contestantJson(t: Messages, player: ContestStanding, contest: Contest): TournamentJson["players"][number] {
  const { id, name, rank, points, wins, draws, losses, mean, proof, hasProgram, isCarried } = player;
  return {
    id,
    name,
    rank,
    points,
    wins,
    draws,
    losses,
    mean,
    proof,
    hasProgram,
    isCarried,
    failed: whySetAside(t, player, contest),
  };
}

export const statusOf = (phase: Tournament["phase"]): TournamentJson["status"] =>
  phase === "closing" ? "playing" : phase;

/** The expert's name is empty, and a removed player has none. */
export function opponentInWords(t: Messages, name: string | null | undefined): string {
  return name === "" ? t.contest.builtIn(t.opponents.expert) : (name ?? t.tournament.removedPlayer);
}

type Contest = Pick<Tournament, "settings" | "phase">;

/** Why a player has no figure in a contest that is over. */
export function whySetAside(
  t: Messages,
  { fault, mean }: ContestStanding,
  { settings, phase }: Contest,
): string | undefined {
  if (phase !== "over" || mean !== undefined) return undefined;
  if (!fault) return t.marks.notPlayed;
  return fault === "hidden"
    ? t.contest.setAside
    : faultInWords(t, fault, conditionsOf(settings), opponentInWords(t, fault.opponent));
}

export function gameAlertOf({ you, code, latest, isActive }: TournamentView): GameAlert {
  const isIn = you !== null && !you.hasLeft;
  return {
    game: latest.room && roomPath(latest.room),
    next: isIn && latest.code !== code ? latest.code : null,
    isActive: isIn && isActive,
  };
}

/** One row of a CSV, by its headings. */
export type Cells = Record<string, string | number>;

const yesOrNo = (value: boolean | undefined): string => (value === undefined ? "" : value ? "yes" : "no");

/** A contest is ranked by its mean, and has no points. The marking columns are filled for the host, and for a pupil's own row. */
export function contestCells(t: Messages, player: ContestStanding | undefined, contest: Contest): Cells {
  const { progress, mean } = player ?? {};
  const scored = mean === undefined ? undefined : player;
  const handedInAt = progress?.program?.handedInAt;
  return {
    rank: scored?.rank ?? "",
    name: player?.name ?? "",
    points: "",
    wins: scored?.wins ?? "",
    draws: scored?.draws ?? "",
    losses: scored?.losses ?? "",
    mean: mean === undefined ? "" : Number(mean.toFixed(1)),
    handed_in_at: handedInAt ? new Date(handedInAt).toISOString().replace(/\.\d+/, "") : "",
    unchanged_starter: yesOrNo(progress?.program?.isStarter),
    stars: progress?.stars ?? "",
    reason: (player && whySetAside(t, player, contest)) ?? "",
    work: progress?.work ?? "",
    same_code_as: progress?.sameCodeAs.join(", ") ?? "",
    ...(programmingOf(contest.settings.game).hasFewPositions && { proof: player?.proof ?? "" }),
    carried_over: yesOrNo(progress?.program?.isCarried),
    unconfirmed_stars: progress?.unconfirmedStars ?? "",
  };
}

const COLUMNS = ["rank", "name", "points", "wins", "draws", "losses"] as const;

export function tournamentCsv(t: Messages, view: TournamentView): string {
  if (view.kind === "games")
    return spreadsheetCsv([[...COLUMNS], ...view.players.map((player) => COLUMNS.map((column) => player[column]))]);
  const rows = view.players.map((player) => Object.values(contestCells(t, player, view)));
  return spreadsheetCsv([Object.keys(contestCells(t, undefined, view)), ...rows]);
}
