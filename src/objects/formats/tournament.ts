import { sha512 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Fault } from "../../engine/contest/fault";
import { spellMoves } from "../../engine/contest/replay";
import type { SentResults } from "../../engine/contest/results";
import type { Random } from "../../engine/random";
import { makeSecret } from "../../engine/random";
import type { Booking } from "../../engine/room/booking";
import type { Pair } from "../../engine/seats";
import type { TournamentMessage } from "../../engine/tournament/act";
import { openTournament } from "../../engine/tournament/act";
import { makeToken } from "../../engine/tournament/codes";
import { bookingsOf } from "../../engine/tournament/pairings";
import { RESEAT_MS } from "../../engine/tournament/places";
import type {
  GamesTournament,
  Pairing,
  Player,
  Tournament,
  TournamentSettings,
} from "../../engine/tournament/tournament";
import { hasPlayed, makePlayer } from "../../engine/tournament/tournament";
import { DEFAULT_LANGUAGE } from "../../i18n/messages";
import type { Row, StorageFormat } from "../row";

export type TournamentRow = Row<Tournament, TournamentMessage>;

export const TOURNAMENT_STORAGE: StorageFormat<TournamentRow> = {
  key: "tournament",
  format: 3,
  migrate: (stored: Format1 | Format2) => (stored.format === 1 ? fromFormat1(stored) : fromFormat2(stored)),
  missing: { refused: "no_such_tournament" },
};

/** Format 2 had the fields of games and of a contest side by side, and no tokens. */
type Format2State = Omit<GamesTournament, "kind" | "settings" | "players" | Added> & {
  settings: TournamentSettings;
  players: (Omit<Player, "token" | "reseatUntil"> & { isReseating?: boolean })[];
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
}: Pick<Format2State, "code" | "host" | "players" | "touchedAt">): Pick<Tournament, Added | "players"> {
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

type Format2 = Row<Format2State, Booking | { successor: Format2State }> & { format: 2 };

function fromFormat2({ id, state, outbox }: Format2): TournamentRow {
  return {
    format: 3,
    id,
    state: stateFromFormat2(state),
    outbox: outbox.map(({ to, body }) => ({
      to,
      body: "successor" in body ? { successor: stateFromFormat2(body.successor) } : body,
    })),
  };
}

function stateFromFormat2({ settings, contest, games, bracket, endsAt, counts, ...base }: Format2State): Tournament {
  const results = contest?.results ? resultsFromFormat2(contest.results) : null;
  return settings.mode === "programs"
    ? { ...base, ...withTokens(base), kind: "contest", settings, programSeed: contest?.programSeed ?? 0, results }
    : { ...base, ...withTokens(base), kind: "games", settings, games, bracket, endsAt, counts };
}

interface Format1 {
  format: 1;
  tournament: Pick<GamesTournament, "code" | "settings" | "host" | "players" | "touchedAt" | "bracket" | "endsAt"> & {
    games: (Omit<Pairing, "isAnnounced"> & { isOpen: boolean })[];
    outbox: { room: string }[];
  };
}

function fromFormat1({ tournament: { outbox, games, ...rest } }: Format1): TournamentRow {
  const { code, settings, host, touchedAt } = rest;
  const state: GamesTournament = {
    ...openTournament(code, settings, host, touchedAt, ""),
    ...rest,
    kind: "games",
    counts: {},
    settings: { ...settings, names: "typed", lang: DEFAULT_LANGUAGE.code },
    // Format 1 did not record who had moved, so anyone with a result counts as having done so.
    ...withTokens({
      ...rest,
      players: rest.players.map((player) => ({
        ...makePlayer(player, 0, touchedAt),
        ...player,
        hasMoved: hasPlayed(player),
      })),
    }),
    games: games.map(({ isOpen, ...game }) => ({ ...game, isAnnounced: isOpen })),
  };
  const unsent = state.games.filter((game) => outbox.some(({ room }) => room === game.room));
  return { format: 3, id: state.code, state, outbox: bookingsOf(state, unsent) };
}
