import type { Fields } from "../fields";
import { isRefusal } from "../refusal";
import type { Booking } from "../room/booking";
import type { ResultMessage } from "../room/room";
import { TOURNAMENT_IDLE_LIMIT_MS } from "../room/room";
import type { Environment, OutboxMessage, Rules } from "../rules";
import { handIn } from "./contest";
import type { HostActionType } from "./hosting";
import { applyHostAction } from "./hosting";
import type { Newcomer } from "./joining";
import { join, leave, ready } from "./joining";
import { modeOf } from "./modes";
import { bookingsOf, gamesToBook, withAnnounced, withNewGames, withResult } from "./pairings";
import { makeCode } from "./settings";
import type { GamesTournament, Tournament, TournamentRefusal, TournamentSettings } from "./tournament";
import { makePlayer, playerOf } from "./tournament";

export interface TournamentAction {
  type: "join" | "ready" | "leave" | "program" | HostActionType;
  fields: Fields;
}

export type TournamentCommand =
  | (TournamentAction & Newcomer & { lang: string })
  | { type: "result"; room: string; result: ResultMessage }
  | { type: "delivered"; room: string }
  | { type: "next-opened" | "next-code-taken" | "wake" };

/** A tournament sends bookings to its rooms, and at the end its class to the next tournament. */
export type TournamentMessage = Booking | { successor: Tournament };

export function openTournament(code: string, settings: TournamentSettings, host: string, now: number): Tournament {
  const base = {
    code,
    host,
    phase: "waiting" as const,
    players: [],
    nextPlayerId: 1,
    removedNames: [],
    removedVisitors: [],
    isLocked: false,
    pausedAt: null,
    previous: null,
    next: null,
    revision: 0,
    touchedAt: now,
  };
  return settings.mode === "programs"
    ? { ...base, kind: "contest", settings, programSeed: 0, results: null }
    : { ...base, kind: "games", settings, games: [], bracket: [], endsAt: null, counts: {} };
}

export const tournamentRules: Rules<Tournament, TournamentCommand, TournamentMessage, TournamentRefusal> = {
  act(stored, command, environment) {
    const { now } = environment;
    const isTimeUp = isRunningGames(stored) && now >= (stored.endsAt ?? Infinity);
    const before: Tournament = { ...stored, revision: stored.revision + 1, touchedAt: now };
    const acted = applyCommand(isTimeUp ? { ...before, phase: "closing" } : before, command, environment);
    if (isRefusal(acted)) return acted;
    const isDue = command.type === "wake" && now >= (tournamentRules.wakeTimeOf(stored, now) ?? Infinity);
    if (acted === before && !isDue) return { state: stored, messages: [] };

    const paired = acted.kind === "games" ? withNewGames(acted, environment) : acted;
    const state: Tournament = hasEnded(paired) ? { ...paired, phase: "over", pausedAt: null } : paired;
    const bookings =
      stored.kind === "games" && state.kind === "games" ? bookingsOf(state, gamesToBook(stored, state)) : [];
    return { state, messages: [...bookings, ...successorOf(stored, state)] };
  },

  wakeTimeOf(tournament) {
    if (!isRunningGames(tournament)) return null;
    const times = [tournament.endsAt, modeOf(tournament).nextPairingAt?.(tournament)].filter(
      (time) => typeof time === "number",
    );
    return times.length > 0 ? Math.min(...times) : null;
  },

  expiryOf: ({ touchedAt }) => touchedAt + TOURNAMENT_IDLE_LIMIT_MS,
};

function isRunningGames(tournament: Tournament): tournament is GamesTournament & { phase: "playing" } {
  return tournament.kind === "games" && tournament.phase === "playing" && tournament.pausedAt === null;
}

function hasEnded(tournament: Tournament): boolean {
  if (tournament.phase === "waiting") return false;
  const isCutShort = tournament.phase === "closing" || tournament.players.every(({ hasLeft }) => hasLeft);
  if (tournament.kind === "contest") return isCutShort || tournament.results !== null;
  const hasGameUnderWay = tournament.games.some(({ winner }) => winner === null);
  return !hasGameUnderWay && (isCutShort || modeOf(tournament).isDecided(tournament));
}

/** Once a code has been drawn for the next tournament: that tournament, with everyone who has not left. */
function successorOf(before: Tournament, after: Tournament): OutboxMessage<TournamentMessage>[] {
  const { next, code, host, nextPlayerId, removedNames, removedVisitors, touchedAt } = after;
  if (!next || next.code === before.next?.code) return [];
  const staying = after.players.filter(({ hasLeft }) => !hasLeft);
  const players = staying.map((player) => ({
    ...makePlayer(player, 0, touchedAt),
    isReseating: player.isReseating,
    programVersion: player.programVersion,
  }));
  const fresh = openTournament(next.code, next.settings, host, touchedAt);
  return [
    {
      to: next.code,
      body: { successor: { ...fresh, players, nextPlayerId, removedNames, removedVisitors, previous: code } },
    },
  ];
}

function applyCommand(
  tournament: Tournament,
  command: TournamentCommand,
  environment: Environment,
): Tournament | TournamentRefusal {
  const { next } = tournament;
  switch (command.type) {
    case "wake":
      return tournament;
    case "result":
      return tournament.kind === "games"
        ? withResult(tournament, command.room, command.result, environment.now)
        : tournament;
    case "delivered":
      return tournament.kind === "games" ? withAnnounced(tournament, command.room) : tournament;
    case "next-opened":
      return { ...tournament, next: next && { ...next, isOpen: true } };
    case "next-code-taken":
      return { ...tournament, next: next && { ...next, code: makeCode(environment.random) } };
    case "join":
      return join(tournament, command, environment);
    case "program":
      return handIn(tournament, command.visitor, command.fields);
    case "ready":
    case "leave": {
      const player = playerOf(tournament, command.visitor);
      if (!player) return { refused: "not_a_player" };
      return command.type === "ready"
        ? ready(tournament, player, command.fields, environment.now)
        : leave(tournament, player);
    }
    default:
      if (command.visitor !== tournament.host) return { refused: "not_the_host" };
      return applyHostAction(tournament, { ...command, type: command.type }, environment);
  }
}
