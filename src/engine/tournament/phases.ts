import { makeSecret } from "../random";
import { modeOf } from "./modes";
import { withNewGames } from "./pairings";
import type {
  GamesTournament,
  Moment,
  Tournament,
  TournamentBase,
  TournamentRefusal,
  TournamentSettings,
} from "./tournament";
import { makePlayer } from "./tournament";

// A tournament waits, is started, may be paused, and ends.

export function openTournament(
  { code, number, previous }: Pick<TournamentBase, "code" | "number" | "previous">,
  settings: TournamentSettings,
  ids: number[],
  moment: Pick<Moment, "now" | "revision">,
): Tournament {
  const base: TournamentBase = {
    code,
    number,
    previous,
    next: null,
    openedAt: moment.now,
    phase: "waiting",
    pausedAt: null,
  };
  if (settings.mode === "programs")
    return { ...base, kind: "contest", settings, players: ids.map((id) => ({ id })), programSeed: "", results: null };
  const players = ids.map((id) => makePlayer(id, moment));
  return { ...base, kind: "games", settings, players, games: [], bracket: [], endsAt: null, counts: {} };
}

export function whyNotWaiting({ phase }: Tournament): TournamentRefusal | null {
  if (phase === "waiting") return null;
  return { refused: phase === "over" ? "tournament_over" : "already_started" };
}

export function start(before: Tournament, moment: Moment): Tournament | TournamentRefusal {
  const refusal = whyNotWaiting(before);
  if (refusal) return refusal;
  if (before.players.length < 2) return { refused: "too_few_players" };
  const started: Tournament = { ...before, phase: "playing", pausedAt: before.pausedAt === null ? null : moment.now };
  return started.kind === "games"
    ? modeOf(started).start(started, moment)
    : { ...started, programSeed: makeSecret(moment.random) };
}

/** A pause lasts through it, so that no clock starts again unannounced. */
export function finish(tournament: Tournament): Tournament {
  return tournament.phase === "over" || tournament.phase === "closing"
    ? tournament
    : { ...tournament, phase: "closing" };
}

export function pause(tournament: Tournament, { now }: Moment): Tournament | TournamentRefusal {
  if (tournament.phase === "over") return { refused: "tournament_over" };
  return tournament.pausedAt === null ? { ...tournament, pausedAt: now } : tournament;
}

export function resume(tournament: Tournament, { now }: Moment): Tournament | TournamentRefusal {
  const { phase, pausedAt } = tournament;
  if (phase === "over") return { refused: "tournament_over" };
  if (pausedAt === null) return tournament;
  if (tournament.kind === "contest") return { ...tournament, pausedAt: null };
  return { ...tournament, pausedAt: null, endsAt: tournament.endsAt && tournament.endsAt + now - pausedAt };
}

function isRunningGames(tournament: Tournament): tournament is GamesTournament & { phase: "playing" } {
  return tournament.kind === "games" && tournament.phase === "playing" && tournament.pausedAt === null;
}

export function withTimeChecked(tournament: Tournament, now: number): Tournament {
  return isRunningGames(tournament) && now >= (tournament.endsAt ?? Infinity) ? finish(tournament) : tournament;
}

/** The times at which something happens with no command. */
export function deadlinesOf(tournament: Tournament, signedOut: Moment["signedOut"]): (number | null)[] {
  if (!isRunningGames(tournament)) return [];
  return [tournament.endsAt, modeOf(tournament).nextPairingAt?.(tournament, signedOut) ?? null];
}

/** After any change, begins the games that can begin, and ends a tournament that has nothing left to play. */
export function advance(before: Tournament, moment: Moment): Tournament {
  if (before.phase === "waiting" || before.phase === "over") return before;
  const tournament = before.kind === "games" ? withNewGames(before, moment) : before;
  return hasEnded(tournament) ? { ...tournament, phase: "over", pausedAt: null } : tournament;
}

function hasEnded(tournament: Tournament): boolean {
  const isClosing = tournament.phase === "closing";
  if (tournament.kind === "contest") return isClosing || tournament.results !== null;
  if (tournament.games.some(({ winner }) => winner === null)) return false;
  return isClosing || tournament.players.every(({ hasLeft }) => hasLeft) || modeOf(tournament).isDecided(tournament);
}
