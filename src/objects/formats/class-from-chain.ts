import type { Member, SchoolClass } from "../../engine/class/class";
import { withMarks } from "../../engine/class/marks";
import { type Lookups, writeTournament, writeWork } from "../../engine/class/records";
import { NO_WORK, type Work, withVersion } from "../../engine/contest/versions";
import { GAME_IDS, type GameId } from "../../engine/games";
import { nameKey } from "../../engine/names";
import { isSecret } from "../../engine/random";
import type { RecordWrite } from "../../engine/rules";
import { withScores } from "../../engine/tournament/contest";
import { type Tournament, withOnlyPlayers } from "../../engine/tournament/tournament";
import type { Format3, PlayerFormat3, TournamentFormat3 } from "./tournament";
import { type WorkFormat3, workFromFormat3 } from "./work";

/** One object of a chain, with its `program PLAYER` and `work GAME PLAYER` rows. */
export interface StoredTournament extends Format3 {
  rows: Map<string, unknown>;
}

/** The chain is oldest first. */
export function classFromChain(
  chain: StoredTournament[],
  lookups: Lookups,
): { state: SchoolClass; records: RecordWrite[] } {
  const states = chain.map(({ state }) => state);
  const last = states[states.length - 1];
  const members = membersOf(states);
  const works = new Map<string, unknown>();
  const withWorks: Lookups = { ...lookups, record: <Value>(key: string) => works.get(key) as Value | undefined };
  const lastContests: SchoolClass["lastContests"] = {};

  const tournaments = chain.map((stored, index): Tournament => {
    for (const player of stored.state.players.filter(({ id }) => members.some((member) => member.id === id)))
      for (const game of GAME_IDS) {
        const [key] = writeWork(player.id, game, NO_WORK);
        const work = withLaterWork(withWorks.record<Work>(key) ?? NO_WORK, stored, player, game, index + 1);
        if (work.versions.length + work.stars.length > 0) works.set(key, work);
      }
    const tournament = tournamentFromFormat3(states, index);
    if (tournament.kind === "games" || tournament.phase !== "over") return tournament;
    if (tournament.next) lastContests[tournament.settings.game] = tournament.code;
    return withMarks(withScores(tournament), withWorks);
  });

  const { classCode, host, hostToken, isLocked, removedNames, removedVisitors, movedVisitors } = last;
  const state: SchoolClass = {
    code: classCode,
    host,
    hostToken,
    isLinkSaved: false,
    isLocked,
    members,
    nextMemberId: last.nextPlayerId,
    removedNames,
    removedVisitors,
    movedVisitors,
    latest: withOnlyPlayers(tournaments[tournaments.length - 1], (id) => members.some((member) => member.id === id)),
    lastContests,
    // A room ignores a booking with a lower revision than its last.
    revision: Math.max(...states.map(({ revision }) => revision)),
    touchedAt: Math.max(...states.map(({ touchedAt }) => touchedAt)),
  };
  return { state, records: [...works, ...tournaments.slice(0, -1).map(writeTournament)] };
}

/** Someone who is only in earlier tournaments has left, unless the host removed them. */
function membersOf(states: TournamentFormat3[]): Member[] {
  const last = states[states.length - 1];
  const members = new Map<number, Member>();
  for (const [index, { players, settings }] of states.entries())
    for (const { id, name, token, visitor, hasLeft, reseatUntil } of players) {
      const known = members.get(id);
      const isInLast = index === states.length - 1;
      members.set(id, {
        id,
        name: settings.names === "given" ? (known?.name ?? name) : name,
        givenName: settings.names === "given" ? name : (known?.givenName ?? null),
        token,
        visitor: isInLast && isSecret(visitor) ? visitor : null,
        hasLeft: hasLeft || !isInLast,
        reseatUntil: isInLast ? reseatUntil : null,
        joinedIn: known?.joinedIn ?? index + 1,
      });
    }
  const wasRemoved = ({ id, name, givenName }: Member): boolean =>
    !last.players.some((player) => player.id === id) && last.removedNames.includes(nameKey(givenName ?? name));
  return [...members.values()].filter((member) => !wasRemoved(member));
}

/** Each tournament had a copy of the work before it, so a hand-in is new only if its text or its time is. */
function withLaterWork(
  before: Work,
  { state, rows }: StoredTournament,
  player: PlayerFormat3,
  game: GameId,
  contest: number,
): Work {
  const hasProgram = player.programVersion > 0 && state.programsGame === game;
  const program = hasProgram ? ((rows.get(`program ${player.id}`) as string | undefined) ?? null) : null;
  const stored = rows.get(`work ${game} ${player.id}`) as WorkFormat3 | undefined;
  const later = workFromFormat3(stored, program, { contest, now: state.touchedAt });
  const known = before.handIns.at(-1);
  const handIns = later.handIns.filter(({ version, at }) => version !== known?.version || at !== known.at);
  const merged = { versions: before.versions, stars: later.stars, handIns: [...before.handIns, ...handIns] };
  const start = Math.max(state.touchedAt - later.versions.length, before.versions[0]?.at ?? 0);
  return later.versions
    .toReversed()
    .reduce((work, version, index) => withVersion(work, { ...version, at: start + index + 1 }), merged);
}

function tournamentFromFormat3(states: TournamentFormat3[], index: number): Tournament {
  const state = states[index];
  const { code, phase, pausedAt } = state;
  const base = {
    code,
    phase,
    pausedAt,
    number: index + 1,
    previous: states[index - 1]?.code ?? null,
    next: states[index + 1]?.code ?? null,
    openedAt: states[index - 1]?.touchedAt ?? 0,
  };
  if (state.kind === "contest") {
    const { kind, settings, programSeed, results } = state;
    return {
      ...base,
      kind,
      settings: { ...settings, task: null },
      programSeed,
      results,
      players: state.players.map(({ id }) => ({ id })),
    };
  }
  const { kind, settings, games, bracket, endsAt, counts } = state;
  const players = state.players.map(({ visitor, token, name, reseatUntil, programVersion, ...player }) => player);
  return { ...base, kind, settings: { ...settings, task: null }, players, games, bracket, endsAt, counts };
}
