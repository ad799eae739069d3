import type { Fields } from "../fields";
import { isRefusal } from "../refusal";
import type { Booking } from "../room/booking";
import type { ResultMessage } from "../room/room";
import { TOURNAMENT_IDLE_LIMIT_MS } from "../room/room";
import type { Environment, OutboxMessage, Rules } from "../rules";
import { makeCode } from "./codes";
import { handIn } from "./contest";
import type { HostActionType } from "./hosting";
import { applyHostAction } from "./hosting";
import type { Newcomer } from "./joining";
import { join, leave, ready } from "./joining";
import { modeOf } from "./modes";
import { bookingsOf, gamesToBook, withAnnounced, withNewGames, withResult } from "./pairings";
import { claim, closeSeats, isOpenSeat, signOut } from "./places";
import type { GamesTournament, Tournament, TournamentRefusal, TournamentSettings } from "./tournament";
import { makePlayer, playerOf } from "./tournament";

export interface TournamentAction {
  type: "join" | "claim" | "sign-out" | "ready" | "leave" | "program" | HostActionType;
  fields: Fields;
}

export type TournamentCommand =
  | (TournamentAction & Newcomer & { lang: string })
  | { type: "result"; room: string; result: ResultMessage }
  | { type: "delivered"; room: string }
  | { type: "next-opened" | "next-code-taken" | "wake" | "touch" };

/** A tournament sends bookings to its rooms, and at the end its class to the next tournament. */
export type TournamentMessage = Booking | { successor: Tournament; needsNames?: boolean };

export function openTournament(
  code: string,
  settings: TournamentSettings,
  host: string,
  now: number,
  hostToken: string,
): Tournament {
  const base = {
    code,
    classCode: code,
    host,
    hostToken,
    phase: "waiting" as const,
    players: [],
    nextPlayerId: 1,
    removedNames: [],
    removedVisitors: [],
    movedVisitors: [],
    programsGame: settings.game,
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
    const forGames = isRunningGames(tournament)
      ? [tournament.endsAt, modeOf(tournament).nextPairingAt?.(tournament)]
      : [];
    const times = [...forGames, ...tournament.players.map(({ reseatUntil }) => reseatUntil)].filter(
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
  const { next, code, classCode, host, hostToken, nextPlayerId, removedNames, removedVisitors, isLocked, touchedAt } =
    after;
  if (!next || next.code === before.next?.code) return [];
  const programsGame = next.settings.mode === "programs" ? next.settings.game : after.programsGame;
  const staying = after.players.filter(({ hasLeft }) => !hasLeft);
  const players = staying.map((player) => ({
    ...makePlayer(player, 0, touchedAt),
    reseatUntil: player.reseatUntil,
    programVersion: programsGame === after.programsGame ? player.programVersion : 0,
  }));
  const kept = { classCode, players, nextPlayerId, removedNames, removedVisitors, isLocked, programsGame };
  const successor = {
    ...openTournament(next.code, next.settings, host, touchedAt, hostToken),
    ...kept,
    previous: code,
  };
  const needsNames = next.settings.names === "given" && after.settings.names !== "given";
  return [{ to: next.code, body: { successor, needsNames } }];
}

function applyCommand(
  tournament: Tournament,
  command: TournamentCommand,
  environment: Environment,
): Tournament | TournamentRefusal {
  const { next } = tournament;
  switch (command.type) {
    case "wake":
      return closeSeats(tournament, (player) => !isOpenSeat(player, environment.now));
    case "touch":
      return { ...tournament };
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
    case "claim":
      return claim(tournament, command.visitor, command.fields);
    case "program":
      return handIn(tournament, command.visitor, command.fields);
    case "ready":
    case "sign-out":
    case "leave": {
      const player = playerOf(tournament, command.visitor);
      if (!player) return { refused: "not_a_player" };
      if (command.type === "sign-out") return signOut(tournament, player);
      return command.type === "ready"
        ? ready(tournament, player, command.fields, environment.now)
        : leave(tournament, player);
    }
    default:
      if (command.visitor !== tournament.host) return { refused: "not_the_host" };
      return applyHostAction(tournament, { ...command, type: command.type }, environment);
  }
}
