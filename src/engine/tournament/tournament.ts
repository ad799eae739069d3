import type { SentResults } from "../contest/results";
import type { FieldRefusal } from "../fields";
import type { Counts } from "../game";
import type { GameId } from "../games";
import type { NameRefusal } from "../names";
import type { Random } from "../random";
import type { Refused } from "../refusal";
import type { GameChoice } from "../room/settings";
import type { Pair } from "../seats";

export const MODE_IDS = ["arena", "knockout", "programs"] as const;
export type ModeId = (typeof MODE_IDS)[number];

/** A contest has no use for the two times, but keeps them for the tournament that follows it. */
interface ClassSettings {
  minutes: number;
  /** Seconds a move. */
  clock: number;
  title: string | null;
  /** Whether players type their names, or are given friendly ones. */
  names: "typed" | "given";
  /** The host's language, which given names are in. */
  lang: string;
}

export type GamesSettings = GameChoice & ClassSettings & { mode: "arena" | "knockout" };
export type ContestSettings = GameChoice & ClassSettings & { mode: "programs" };
export type TournamentSettings = GamesSettings | ContestSettings;

export function maxPlayersOf({ mode }: TournamentSettings): number {
  return mode === "programs" ? 64 : 512;
}

export interface Player {
  /** Public, from 1. */
  id: number;
  /** The secret in their cookie, or once they have signed out, a text that no cookie can be. */
  visitor: string;
  /** Takes this place to whichever browser gives it. */
  token: string;
  name: string;
  wins: number;
  draws: number;
  losses: number;
  /** Someone who is resting has not asked for another game, or is knocked out. */
  state: "ready" | "playing" | "resting";
  hasLeft: boolean;
  /** Whether they have made a move in any finished game. */
  hasMoved: boolean;
  /** Until then, the host lets the next newcomer who gives this name become this player. */
  reseatUntil: number | null;
  /** They asked for another game while the result of this one was still on its way here. */
  isReadyAfterGame: boolean;
  /** The room of their game, once it is open. */
  room: string | null;
  lastOpponent: number | null;
  /** How many more times they have moved first than second. */
  starts: number;
  /** The revisions at which they last asked for a game, and last scored. */
  readyAt: number;
  scoredAt: number;
  /** When they last asked for a game, in milliseconds since 1970. */
  waitingSince: number;
  /** How many times they have handed in a program. */
  programVersion: number;
  /** In a finished contest, their program's win % less its loss % against the others. */
  mean?: number;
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
export type Tournament = GamesTournament | ContestTournament;

/** Its players meet in rooms. */
export interface GamesTournament extends TournamentBase {
  kind: "games";
  settings: GamesSettings;
  /** Those under way and the latest to finish, oldest first. */
  games: Pairing[];
  /** A knockout's places. See knockout.ts. */
  bracket: (number | null)[];
  endsAt: number | null;
  /** How the class played, summed over its games. */
  counts: Counts;
}

/** Its players hand in programs. It has no rooms: the host's browser plays every match, and sends the results. */
export interface ContestTournament extends TournamentBase {
  kind: "contest";
  settings: ContestSettings;
  /** Drawn at the start. */
  programSeed: number;
  results: SentResults | null;
}

/** The class, which goes on from one tournament to the next. */
interface TournamentBase {
  code: string;
  /** That of the class's first tournament. */
  classCode: string;
  host: string;
  hostToken: string;
  /** While it is closing, the games under way finish, and no others begin. */
  phase: "waiting" | "playing" | "closing" | "over";
  players: Player[];
  nextPlayerId: number;
  /** The keys of the latest names that the host has removed, and the visitors who had them. */
  removedNames: string[];
  removedVisitors: string[];
  /** The latest browsers whose place has moved to another. */
  movedVisitors: string[];
  /** The game that the programs which have been handed in are for. */
  programsGame: GameId;
  isLocked: boolean;
  pausedAt: number | null;
  /** The code of the tournament that this class came from. */
  previous: string | null;
  /** The one that it goes on to. Nobody is sent there until it has opened. */
  next: { code: string; settings: TournamentSettings; isOpen: boolean } | null;
  revision: number;
  touchedAt: number;
}

export type TournamentRefusal =
  | FieldRefusal
  | NameRefusal
  | Refused<"not_the_host" | "not_a_player" | "name_needed" | "name_taken" | "no_such_player" | "wrong_token">
  | Refused<"already_started" | "too_few_players" | "tournament_over" | "not_over" | "locked">
  | Refused<"too_few_programs" | "not_a_contest" | "program_needed" | "unreadable_results">
  | { refused: "tournament_full"; max: number };

export function makePlayer(
  { id, visitor, name, token }: Pick<Player, "id" | "visitor" | "name" | "token">,
  revision: number,
  now: number,
): Player {
  return {
    id,
    visitor,
    name,
    token,
    wins: 0,
    draws: 0,
    losses: 0,
    state: "ready",
    room: null,
    lastOpponent: null,
    starts: 0,
    hasLeft: false,
    hasMoved: false,
    reseatUntil: null,
    isReadyAfterGame: false,
    readyAt: revision,
    scoredAt: revision,
    waitingSince: now,
    programVersion: 0,
  };
}

export function playerOf({ players }: Tournament, visitorId: string): Player | undefined {
  return players.find(({ visitor }) => visitor === visitorId);
}

export function playersById({ players }: Tournament): Map<number | null, Player> {
  return new Map(players.map((player) => [player.id, player]));
}

export function withPlayer<Kind extends Tournament>(
  tournament: Kind,
  id: number,
  change: (player: Player) => Partial<Player>,
): Kind {
  const players = tournament.players.map((player) => (player.id === id ? { ...player, ...change(player) } : player));
  return { ...tournament, players };
}

const SIGNED_OUT = "signed out";
export const signedOut = ({ id }: Player): string => `${SIGNED_OUT} ${id}`;
export const isSignedOut = ({ visitor }: Player): boolean => visitor.startsWith(SIGNED_OUT);

export function isFree({ state, hasLeft }: Player): boolean {
  return state === "ready" && !hasLeft;
}

export function pointsOf({ wins, draws }: Player): number {
  return 2 * wins + draws;
}

export function hasPlayed({ wins, draws, losses }: Pick<Player, "wins" | "draws" | "losses">): boolean {
  return wins + draws + losses > 0;
}

/** Who plays whom, and for how long. Rooms, clocks, points and leaving are the same in every mode. */
export interface Mode {
  isDropIn: boolean;
  /** Whether each game has to have a winner. */
  needsWinner: boolean;
  start: (tournament: GamesTournament, now: number, random: Random) => GamesTournament;
  /** What a player does after a game. */
  stateAfter: (hasWon: boolean) => Player["state"];
  /** The games that can begin now, among the free players. */
  pair: (
    tournament: GamesTournament,
    now: number,
    ranked: () => Player[],
  ) => { tournament: GamesTournament; pairs: Pair<Player>[] };
  /** When somebody's wait for an opponent ends by itself. */
  nextPairingAt?: (tournament: GamesTournament) => number | null;
  /** How far each player has got, which ranks them before their points do. */
  progress: (tournament: GamesTournament) => (player: Player) => number;
  isDecided: (tournament: GamesTournament) => boolean;
  /** Whether the leader is a champion, once it is over. */
  hasChampion: (tournament: GamesTournament) => boolean;
}
