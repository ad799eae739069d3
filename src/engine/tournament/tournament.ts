import type { SentResults } from "../contest/results";
import type { Counts } from "../game";
import type { Refused } from "../refusal";
import type { GameChoice } from "../room/settings";
import type { Environment } from "../rules";
import type { Pair } from "../seats";

// A tournament knows its players by their ids alone. Who they are belongs to its class.

export const MODE_IDS = ["arena", "knockout", "programs"] as const;
export type ModeId = (typeof MODE_IDS)[number];

/** Each mode keeps the settings that it has no use for, for the tournament that follows it. */
interface CommonSettings {
  minutes: number;
  /** Seconds a move. */
  clock: number;
  title: string | null;
  /** What a contest asks of its pupils, in the host's words. */
  task: string | null;
  /** Whether players go by the names that they typed, or by friendly ones. */
  names: "typed" | "given";
  /** The host's language, which given names are in. */
  lang: string;
}

export type GamesSettings = GameChoice & CommonSettings & { mode: "arena" | "knockout" };
export type ContestSettings = GameChoice & CommonSettings & { mode: "programs" };
export type TournamentSettings = GamesSettings | ContestSettings;

export const MAX_PLAYERS = 512;

export function maxPlayersOf({ mode }: TournamentSettings): number {
  return mode === "programs" ? 64 : MAX_PLAYERS;
}

/** How one member is doing in an arena or a knockout. */
export interface Player {
  id: number;
  wins: number;
  draws: number;
  losses: number;
  /** Someone who is resting has not asked for another game, or is knocked out. */
  state: "ready" | "playing" | "resting";
  hasLeft: boolean;
  /** Whether they have made a move in any finished game. */
  hasMoved: boolean;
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
}

/** One member in a contest. Their program is part of their work, outside the tournament. */
export interface Contestant {
  id: number;
  /** The host entered a version of theirs, and this says whether they had handed in another for this contest. */
  enteredByHost?: { hadHandedIn: boolean };
  /** Once the results are in, if their program played. */
  score?: Score;
  /** Once the contest is over. */
  marks?: Marks;
}

/** Against the other programs of the class. */
export interface Score extends Pick<Player, "wins" | "draws" | "losses"> {
  rank: number;
  /** Win % less loss %. */
  mean: number;
}

/** What a pupil has done for one contest. */
export interface Marks {
  work: "none" | "stuck" | "ran" | "handed_in";
  /** The program that plays. It is carried if it was handed in for an earlier contest. */
  program: { handedInAt: number | null; isCarried: boolean; isStarter: boolean; isHostsChoice: boolean } | null;
  stars: number;
  unconfirmedStars: number;
  /** The ids of those whose programs differ from this one only in comments and spacing. */
  sameCodeAs: number[];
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

/** It is stored as it is, so a change here needs a migration. */
export type Tournament = GamesTournament | ContestTournament;

/** Its players meet in rooms. */
export interface GamesTournament extends TournamentBase {
  kind: "games";
  settings: GamesSettings;
  players: Player[];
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
  players: Contestant[];
  /** A secret, drawn at the start. A contest that was started in format 3 has a number. */
  programSeed: string | number;
  results: SentResults | null;
}

export interface TournamentBase {
  code: string;
  /** Its place in its class, from 1. */
  number: number;
  /** The codes of the tournaments before and after it. */
  previous: string | null;
  next: string | null;
  openedAt: number;
  /** While it is closing, the games under way finish, and no others begin. */
  phase: "waiting" | "playing" | "closing" | "over";
  pausedAt: number | null;
}

export type TournamentRefusal =
  | Refused<"already_started" | "too_few_players" | "tournament_over" | "not_a_contest" | "unreadable_results">
  | { refused: "tournament_full"; max: number };

/** What a tournament is told of its class, for one command. */
export interface Moment extends Environment {
  revision: number;
  /** The ids of the members who are signed out. */
  signedOut: ReadonlySet<number>;
}

export function makePlayer(id: number, { revision, now }: Pick<Moment, "revision" | "now">): Player {
  return {
    id,
    wins: 0,
    draws: 0,
    losses: 0,
    state: "ready",
    room: null,
    lastOpponent: null,
    starts: 0,
    hasLeft: false,
    hasMoved: false,
    isReadyAfterGame: false,
    readyAt: revision,
    scoredAt: revision,
    waitingSince: now,
  };
}

export function byId<Item extends { id: number }>(items: Item[]): Map<number | null, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

export function isEntered({ players }: Tournament, id: number | undefined): boolean {
  return players.some((player) => player.id === id);
}

/** Undefined in a contest too. */
export function playerIn(tournament: Tournament, id: number | undefined): Player | undefined {
  return tournament.kind === "games" ? tournament.players.find((player) => player.id === id) : undefined;
}

export function withPlayer(
  tournament: GamesTournament,
  id: number,
  change: (player: Player) => Partial<Player>,
): GamesTournament {
  const players = tournament.players.map((player) => (player.id === id ? { ...player, ...change(player) } : player));
  return { ...tournament, players };
}

export function withOnlyPlayers<Kind extends Tournament>(tournament: Kind, isKept: (id: number) => boolean): Kind {
  return { ...tournament, players: tournament.players.filter(({ id }) => isKept(id)) };
}

export function isFree({ state, hasLeft }: Player): boolean {
  return state === "ready" && !hasLeft;
}

export function pointsOf({ wins, draws }: Pick<Player, "wins" | "draws">): number {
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
  start: (tournament: GamesTournament, moment: Moment) => GamesTournament;
  /** What a player does after a game. */
  stateAfter: (hasWon: boolean) => Player["state"];
  /** The games that can begin now, among the free players. */
  pair: (
    tournament: GamesTournament,
    moment: Moment,
    ranked: () => Player[],
  ) => { tournament: GamesTournament; pairs: Pair<Player>[] };
  /** When somebody's wait for an opponent ends by itself. */
  nextPairingAt?: (tournament: GamesTournament, signedOut: Moment["signedOut"]) => number | null;
  /** How far each player has got, which ranks them before their points do. */
  progress: (tournament: GamesTournament) => (player: Player) => number;
  isDecided: (tournament: GamesTournament) => boolean;
  /** Whether the leader is a champion, once it is over. */
  hasChampion: (tournament: GamesTournament) => boolean;
}
