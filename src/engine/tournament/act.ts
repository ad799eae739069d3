import { type FieldRefusal, type Fields, parseWholeNumber } from "../fields";
import type { NameRefusal } from "../names";
import { isRefusal } from "../refusal";
import type { Environment } from "../room/act";
import { type Result, TOURNAMENT_IDLE_LIMIT_MS } from "../room/room";
import { join, leave, ready, remove } from "./joining";
import { modeOf } from "./modes";
import { withDelivered, withNewGames, withResult } from "./pairings";
import {
  type Letter,
  playerOf,
  playerWithId,
  type Tournament,
  type TournamentRefusal,
  type TournamentSettings,
} from "./tournament";

export interface TournamentAction {
  type: "join" | "ready" | "leave" | "start" | "finish" | "remove";
  fields: Fields;
}

export type TournamentCommand =
  | (TournamentAction & { visitor: string })
  | { type: "result"; room: string; result: Result }
  | { type: "delivered"; letters: Pick<Letter, "room" | "revision">[] }
  | { type: "wake" };

export type TournamentActRefusal = TournamentRefusal | FieldRefusal | NameRefusal;

export function openTournament(code: string, settings: TournamentSettings, host: string, now: number): Tournament {
  return {
    code,
    settings,
    host,
    phase: "waiting",
    players: [],
    nextPlayerId: 1,
    removedNames: [],
    games: [],
    bracket: [],
    endsAt: null,
    outbox: [],
    revision: 0,
    touchedAt: now,
  };
}

/** The tournament after the command and any games that it lets begin: the very same object if nothing changed. */
export function act(
  stored: Tournament,
  command: TournamentCommand,
  environment: Environment,
): Tournament | TournamentActRefusal {
  const { now, random } = environment;
  const isTimeUp = stored.phase === "playing" && now >= (stored.endsAt ?? Number.POSITIVE_INFINITY);
  const before: Tournament = { ...stored, revision: stored.revision + 1, touchedAt: now };
  const acted = perform(isTimeUp ? { ...before, phase: "closing" } : before, command, environment);
  if (isRefusal(acted)) return acted;
  if (acted === before) return stored;
  if (acted.phase === "waiting" || acted.phase === "over") return acted;
  const tournament = withNewGames(acted, random);
  return hasEnded(tournament) ? { ...tournament, phase: "over" } : tournament;
}

export function expiryOf({ touchedAt }: Tournament): number {
  return touchedAt + TOURNAMENT_IDLE_LIMIT_MS;
}

export function wakeTimeOf(tournament: Tournament): number {
  return (tournament.phase === "playing" ? tournament.endsAt : null) ?? expiryOf(tournament);
}

function hasEnded(tournament: Tournament): boolean {
  const { phase, games, players } = tournament;
  if (games.some(({ winner }) => winner === null)) return false;
  return phase === "closing" || modeOf(tournament).isDecided(tournament) || players.every(({ hasLeft }) => hasLeft);
}

function perform(
  tournament: Tournament,
  command: TournamentCommand,
  environment: Environment,
): Tournament | TournamentActRefusal {
  switch (command.type) {
    case "wake":
      return tournament;
    case "result":
      return withResult(tournament, command.room, command.result);
    case "delivered":
      return withDelivered(tournament, command.letters);
    case "join":
      return join(tournament, command.visitor, command.fields.name);
    case "ready":
    case "leave": {
      const player = playerOf(tournament, command.visitor);
      if (!player) return { refused: "not_a_player" };
      return command.type === "ready" ? ready(tournament, player) : leave(tournament, player);
    }
    case "start":
    case "finish":
    case "remove":
      if (command.visitor !== tournament.host) return { refused: "not_the_host" };
      if (command.type === "start") return start(tournament, environment);
      return command.type === "finish" ? finish(tournament) : removeById(tournament, command.fields);
  }
}

function start(tournament: Tournament, { now, random }: Environment): Tournament | TournamentRefusal {
  if (tournament.phase === "over") return { refused: "tournament_over" };
  if (tournament.phase !== "waiting") return { refused: "already_started" };
  if (tournament.players.length < 2) return { refused: "too_few_players" };
  return modeOf(tournament).start({ ...tournament, phase: "playing" }, now, random);
}

function finish(tournament: Tournament): Tournament {
  return tournament.phase === "over" || tournament.phase === "closing"
    ? tournament
    : { ...tournament, phase: "closing" };
}

function removeById(tournament: Tournament, fields: Fields): Tournament | TournamentActRefusal {
  const id = parseWholeNumber(fields, "player", { min: 1, max: Number.MAX_SAFE_INTEGER, fallback: null });
  if (isRefusal(id)) return id;
  const player = playerWithId(tournament, id);
  return player ? remove(tournament, player) : { refused: "no_such_player" };
}
