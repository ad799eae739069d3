import type { FieldRefusal } from "../fields";
import type { NameRefusal } from "../names";
import type { Random } from "../random";
import type { Refused } from "../refusal";
import type { GameChoice } from "../room/settings";
import type { Pair } from "../seats";

export const MODE_IDS = ["arena", "knockout"] as const;
export type ModeId = (typeof MODE_IDS)[number];

export const MAX_PLAYERS = 512;

export type TournamentSettings = GameChoice & {
  mode: ModeId;
  minutes: number;
  /** Seconds a move. */
  clock: number;
  title: string | null;
};

export interface Player {
  /** Public, from 1. */
  id: number;
  /** The secret in their cookie. */
  visitor: string;
  name: string;
  wins: number;
  draws: number;
  losses: number;
  /** Someone who is resting has not asked for another game, or is knocked out. */
  state: "ready" | "playing" | "resting";
  hasLeft: boolean;
  /** The room of their game, once it is open. */
  room: string | null;
  lastOpponent: number | null;
  /** How many more times they have moved first than second. */
  starts: number;
  /** The revisions at which they last asked for a game, and last scored. */
  readyAt: number;
  scoredAt: number;
}

/** A player's id, or a draw, or nobody when both ran out of time. */
export type Winner = number | "draw" | "none";

export interface Pairing {
  room: string;
  /** By seat. */
  players: Pair<number>;
  /** Null while it is under way. */
  winner: Winner | null;
  /** Whether its room has answered, and the players have been sent there. */
  isAnnounced: boolean;
}

/** Everything that a tournament remembers. It is stored as it is, so a change here needs a migration. */
export interface Tournament {
  code: string;
  settings: TournamentSettings;
  host: string;
  /** While it is closing, the games under way finish, and no others begin. */
  phase: "waiting" | "playing" | "closing" | "over";
  players: Player[];
  nextPlayerId: number;
  /** The keys of the names that the host has removed. */
  removedNames: string[];
  /** Those under way and the latest to finish, oldest first. */
  games: Pairing[];
  /** A knockout's places. See knockout.ts. */
  bracket: (number | null)[];
  endsAt: number | null;
  revision: number;
  touchedAt: number;
}

export type TournamentRefusal =
  | FieldRefusal
  | NameRefusal
  | Refused<"not_the_host" | "not_a_player" | "name_needed" | "name_taken" | "no_such_player">
  | Refused<"already_started" | "too_few_players" | "tournament_over">
  | { refused: "tournament_full"; max: number };

export function playerOf({ players }: Tournament, visitorId: string): Player | undefined {
  return players.find(({ visitor }) => visitor === visitorId);
}

export function playersById({ players }: Tournament): Map<number | null, Player> {
  return new Map(players.map((player) => [player.id, player]));
}

export function withPlayer(
  tournament: Tournament,
  id: number,
  change: (player: Player) => Partial<Player>,
): Tournament {
  const players = tournament.players.map((player) => (player.id === id ? { ...player, ...change(player) } : player));
  return { ...tournament, players };
}

export function isFree({ state, hasLeft }: Player): boolean {
  return state === "ready" && !hasLeft;
}

export function pointsOf({ wins, draws }: Player): number {
  return 2 * wins + draws;
}

export function hasPlayed({ wins, draws, losses }: Player): boolean {
  return wins + draws + losses > 0;
}

/** Who plays whom, and for how long. Rooms, clocks, points and leaving are the same in every mode. */
export interface Mode {
  /** Whether people may join, come back and ask for games once it has started. */
  isDropIn: boolean;
  /** Whether each game has to have a winner. */
  needsWinner: boolean;
  start: (tournament: Tournament, now: number, random: Random) => Tournament;
  /** What a player does after a game. */
  stateAfter: (hasWon: boolean) => Player["state"];
  /** The games that can begin now, among the free players. */
  pair: (tournament: Tournament, ranked: () => Player[]) => { tournament: Tournament; pairs: Pair<Player>[] };
  /** How far each player has got, which ranks them before their points do. */
  progress: (tournament: Tournament) => (player: Player) => number;
  isDecided: (tournament: Tournament) => boolean;
}
