import { type Fields, parseWholeNumber } from "../fields";
import { isRefusal } from "../refusal";
import type { Booking } from "../room/booking";
import { type Result, TOURNAMENT_IDLE_LIMIT_MS } from "../room/room";
import type { Environment, Rules } from "../rules";
import { join, leave, ready, remove } from "./joining";
import { modeOf } from "./modes";
import { bookingsOf, gamesToBook, withAnnounced, withNewGames, withResult } from "./pairings";
import type { Tournament, TournamentRefusal, TournamentSettings } from "./tournament";
import { playerOf, playersById } from "./tournament";

export interface TournamentAction {
  type: "join" | "ready" | "leave" | "start" | "finish" | "remove";
  fields: Fields;
}

export type TournamentCommand =
  | (TournamentAction & { visitor: string })
  | { type: "result"; room: string; result: Result }
  | { type: "delivered"; room: string }
  | { type: "wake" };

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
    revision: 0,
    touchedAt: now,
  };
}

export const tournamentRules: Rules<Tournament, TournamentCommand, Booking, TournamentRefusal> = {
  act(stored, command, environment) {
    const { now, random } = environment;
    const isTimeUp = stored.phase === "playing" && now >= (stored.endsAt ?? Infinity);
    const before: Tournament = { ...stored, revision: stored.revision + 1, touchedAt: now };
    const acted = applyCommand(isTimeUp ? { ...before, phase: "closing" } : before, command, environment);
    if (isRefusal(acted)) return acted;
    if (acted === before) return { state: stored, messages: [] };

    const paired = acted.phase === "waiting" || acted.phase === "over" ? acted : withNewGames(acted, random);
    const state: Tournament = hasEnded(paired) ? { ...paired, phase: "over" } : paired;
    return { state, messages: bookingsOf(state, gamesToBook(stored, state)) };
  },

  wakeTimeOf: ({ phase, endsAt }) => (phase === "playing" ? endsAt : null),

  expiryOf: ({ touchedAt }) => touchedAt + TOURNAMENT_IDLE_LIMIT_MS,
};

function hasEnded(tournament: Tournament): boolean {
  const { phase, games, players } = tournament;
  if (phase === "waiting" || games.some(({ winner }) => winner === null)) return false;
  return phase === "closing" || modeOf(tournament).isDecided(tournament) || players.every(({ hasLeft }) => hasLeft);
}

function applyCommand(
  tournament: Tournament,
  command: TournamentCommand,
  environment: Environment,
): Tournament | TournamentRefusal {
  switch (command.type) {
    case "wake":
      return tournament;
    case "result":
      return withResult(tournament, command.room, command.result);
    case "delivered":
      return withAnnounced(tournament, command.room);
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

function removeById(tournament: Tournament, fields: Fields): Tournament | TournamentRefusal {
  const id = parseWholeNumber(fields, "player", { min: 1, max: Number.MAX_SAFE_INTEGER, fallback: null });
  if (isRefusal(id)) return id;
  const player = playersById(tournament).get(id);
  return player ? remove(tournament, player) : { refused: "no_such_player" };
}
