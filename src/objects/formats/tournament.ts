import { sha512 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { makeToken } from "../../engine/class/codes";
import { RESEAT_MS } from "../../engine/class/places";
import type { Fault } from "../../engine/contest/fault";
import { spellMoves } from "../../engine/contest/replay";
import type { SentResults } from "../../engine/contest/results";
import type { GameId } from "../../engine/games";
import type { Random } from "../../engine/random";
import { makeSecret } from "../../engine/random";
import type { Booking } from "../../engine/room/booking";
import type { Pair } from "../../engine/seats";
import { bookingsOf, type Occupant } from "../../engine/tournament/bookings";
import type {
  ContestTournament,
  GamesTournament,
  Pairing,
  Player,
  TournamentBase,
  TournamentSettings,
} from "../../engine/tournament/tournament";
import { byId, hasPlayed, makePlayer } from "../../engine/tournament/tournament";
import { DEFAULT_LANGUAGE } from "../../i18n/messages";
import type { Row } from "../row";

// Up to format 3, each tournament was an object of its own, with a copy of its class.

export interface PlayerFormat3 extends Player {
  visitor: string;
  token: string;
  name: string;
  reseatUntil: number | null;
  programVersion: number;
}

interface ClassFormat3 extends Pick<TournamentBase, "code" | "phase" | "pausedAt" | "previous"> {
  classCode: string;
  host: string;
  hostToken: string;
  players: PlayerFormat3[];
  nextPlayerId: number;
  removedNames: string[];
  removedVisitors: string[];
  movedVisitors: string[];
  programsGame: GameId;
  isLocked: boolean;
  next: { code: string } | null;
  revision: number;
  touchedAt: number;
}

type GamesFormat3 = ClassFormat3 &
  Pick<GamesTournament, "kind" | "settings" | "games" | "bracket" | "endsAt" | "counts">;
export type TournamentFormat3 =
  GamesFormat3 | (ClassFormat3 & Pick<ContestTournament, "kind" | "settings" | "programSeed" | "results">);
export type Format3 = Pick<Row<TournamentFormat3, Booking | { successor: unknown }>, "state" | "outbox">;
export type OlderRow = Format1 | Format2 | (Format3 & { format: 3 });

export function inFormat3(row: OlderRow): Format3 {
  if (row.format === 1) return fromFormat1(row);
  return row.format === 2 ? { ...row, state: stateFromFormat2(row.state) } : row;
}

/** Format 2 had the fields of games and of a contest side by side, and no tokens. */
type Format2State = Omit<GamesFormat3, "kind" | "settings" | "players" | Added> & {
  settings: TournamentSettings;
  players: (Omit<PlayerFormat3, "token" | "reseatUntil"> & { isReseating?: boolean })[];
  contest: { programSeed: number; results: Format2Results | null } | null;
};

type Added = "classCode" | "hostToken" | "movedVisitors" | "programsGame";

/** A token is made from the secret in its owner's cookie, so that it is the same each time that an old row is opened. */
function randomFrom(secret: string): Random {
  const bytes = sha512(utf8ToBytes(`token ${secret}`));
  let used = 0;
  return () => (256 * bytes[used++] + bytes[used++]) / 2 ** 16;
}

function withTokens({
  code,
  host,
  players,
  touchedAt,
}: Pick<Format2State, "code" | "host" | "players" | "touchedAt">): Pick<ClassFormat3, Added | "players"> {
  return {
    classCode: code,
    hostToken: makeSecret(randomFrom(host)),
    movedVisitors: [],
    programsGame: "rps",
    players: players.map(({ isReseating, ...player }) => ({
      ...player,
      token: makeToken(randomFrom(`${player.visitor} ${player.id}`)),
      reseatUntil: isReseating ? touchedAt + RESEAT_MS : null,
    })),
  };
}

/** It kept each side's throws as digits, and had two faults for running out of time. */
interface Format2Results extends Pick<SentResults, "played"> {
  faults: Record<string, Omit<Fault, "kind"> & { kind: Fault["kind"] | "timeout" }>;
  race: { sides: Pair<string>; throws: Pair<string> } | null;
}

function resultsFromFormat2({ played, faults, race }: Format2Results): SentResults {
  const moves = [...(race?.throws[0] ?? "")].flatMap((first, round) => [first, race?.throws[1][round]].map(Number));
  return {
    played,
    faults: Object.fromEntries(
      Object.entries(faults).map(([id, { kind, ...fault }]) => [
        id,
        { ...fault, kind: kind === "timeout" ? "tooSlow" : kind },
      ]),
    ),
    race: race && { sides: race.sides, record: spellMoves(moves) },
  };
}

type Format2 = Row<Format2State, Booking | { successor: unknown }> & { format: 2 };

function stateFromFormat2({
  settings,
  contest,
  games,
  bracket,
  endsAt,
  counts,
  ...base
}: Format2State): TournamentFormat3 {
  const results = contest?.results ? resultsFromFormat2(contest.results) : null;
  return settings.mode === "programs"
    ? { ...base, ...withTokens(base), kind: "contest", settings, programSeed: contest?.programSeed ?? 0, results }
    : { ...base, ...withTokens(base), kind: "games", settings, games, bracket, endsAt, counts };
}

interface Format1 {
  format: 1;
  tournament: Omit<GamesFormat3, "games"> & {
    games: (Omit<Pairing, "isAnnounced"> & { isOpen: boolean })[];
    outbox: { room: string }[];
  };
}

function fromFormat1({ tournament: { outbox, games, ...rest } }: Format1): Format3 {
  const { settings, touchedAt, revision } = rest;
  // Format 1 did not record who had moved, so anyone with a result counts as having done so.
  const players = rest.players.map((player) => ({
    ...makePlayer(player.id, { revision: 0, now: touchedAt }),
    ...player,
    programVersion: 0,
    hasMoved: hasPlayed(player),
  }));
  const state: GamesFormat3 = {
    ...rest,
    ...withTokens({ ...rest, players }),
    kind: "games",
    settings: { ...settings, names: "typed", lang: DEFAULT_LANGUAGE.code },
    games: games.map(({ isOpen, ...game }) => ({ ...game, isAnnounced: isOpen })),
    counts: {},
    removedVisitors: [],
    isLocked: false,
    pausedAt: null,
    previous: null,
    next: null,
  };
  const unsent = state.games.filter((game) => outbox.some(({ room }) => room === game.room));
  const occupantOf = (id: number): Occupant | undefined => {
    const player = byId(state.players).get(id);
    return player && { visitor: player.visitor, name: player.name };
  };
  return { state, outbox: bookingsOf({ ...state, number: 1, next: null, openedAt: 0 }, unsent, revision, occupantOf) };
}
