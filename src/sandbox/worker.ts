import type { ContestAttempt } from "../engine/contest/contest";
import { programmingOf } from "../engine/contest/games";
import { builtInMover, type Mover, playMatch } from "../engine/contest/match";
import type { Entry, MatchStart, RunningProgram } from "../engine/contest/program";
import { type Call, type MatchConditions, ProgramPlayer, type ReplyCache } from "../engine/contest/program-player";
import { tryEveryReply } from "../engine/contest/proof";
import { EVERY_REPLY } from "../engine/programming";
import { mapPair, otherSeat, type Pair, type Seat } from "../engine/seats";
import { Meter } from "./meter";

// The thread in which pupils' programs run. It plays a whole match, with an interpreter for each program, because
// waiting for another thread takes several times as long as a move.

/** A program, a built-in opponent, or the moves that a person has made so far. */
export type Side = Entry | { id: string; moves?: number[] };

export interface MatchRequest {
  sides: Pair<Side>;
  conditions: MatchConditions;
  /** Answers on a small board are kept for as long as this stays the same. */
  cacheKey: string;
  wantsCalls?: boolean;
  /** Announce each call, so that a silent thread can be blamed on the right program. */
  isWatched?: boolean;
}

export interface MatchResult extends ContestAttempt {
  /** Seat 0's, if they were wanted. */
  calls: Call[];
}

export type WorkerMessage =
  | { type: "alive" }
  | { type: "asking"; seat: Seat; round: number }
  | { type: "result"; result: MatchResult }
  | { type: "failed"; message: string };

/** One interpreter, which runs one program at a time. */
export type Runtime = (entry: Entry, start: MatchStart) => RunningProgram | Promise<RunningProgram>;
export type StartRuntime = (meter: Meter) => Promise<Runtime>;

const HEARTBEAT_MS = 200;

/** Returns the listener for requests. */
export function makeWorker(
  languages: Partial<Record<Entry["language"], StartRuntime>>,
  post: (message: WorkerMessage) => void,
): (request: MatchRequest) => Promise<void> {
  const runtimes = new Map<string, Runtime>();
  const caches = new Map<string, ReplyCache>();
  let [lastCacheKey, heardAt] = ["", 0];

  function heartbeat(now: number): void {
    if (now - heardAt < HEARTBEAT_MS) return;
    heardAt = now;
    post({ type: "alive" });
  }

  async function startProgram(entry: Entry, slot: number, start: MatchStart): Promise<RunningProgram> {
    const key = `${entry.language} ${slot}`;
    const runtime = runtimes.get(key) ?? (await languages[entry.language]?.(new Meter(heartbeat)));
    if (!runtime) throw new Error(`There is no ${entry.language} here.`);
    runtimes.set(key, runtime);
    return runtime(entry, start);
  }

  async function play({ sides, conditions, cacheKey, wantsCalls, isWatched }: MatchRequest): Promise<MatchResult> {
    if (cacheKey !== lastCacheKey) caches.clear();
    lastCacheKey = cacheKey;
    const start = { ...conditions, parameters: programmingOf(conditions.game).parameters };
    const running = new Map<Side, RunningProgram>();
    for (const side of sides) if ("files" in side) running.set(side, await startProgram(side, running.size, start));
    post({ type: "alive" });

    const programs = mapPair(sides, (side, seat) => {
      const [program, cache] = [running.get(side), caches.get(side.id) ?? new Map()];
      caches.set(side.id, cache);
      return (
        program && new ProgramPlayer(program, cache, { id: side.id, opponent: sides[otherSeat(seat)].id }, conditions)
      );
    });
    const ms: [number, number] = [0, 0];

    function moverIn(seat: Seat): Mover {
      const [side, program] = [sides[seat], programs[seat]];
      if ("moves" in side) return () => side.moves?.shift() ?? null;
      const choose: Mover = program ? (...turn) => program.move(...turn) : builtInMover(side.id, conditions);
      return async (state, _seat, round) => {
        if (isWatched && program) post({ type: "asking", seat, round });
        const askedAt = performance.now();
        // Also for a built-in opponent: on a slow machine, a match between two would be taken for a hang.
        heartbeat(askedAt);
        const move = await choose(state, seat, round);
        ms[seat] += performance.now() - askedAt;
        return move;
      };
    }

    const attempt = await (!programs[1] && sides[1].id === EVERY_REPLY
      ? tryEveryReply(moverIn(0))
      : playMatch([moverIn(0), moverIn(1)], conditions));
    for (const program of running.values()) program.stop?.();
    const notes = mapPair(programs, (program) => program?.notes ?? {});
    return { ...attempt, notes, ms, calls: (wantsCalls && programs[0]?.calls) || [] };
  }

  return (request) =>
    play(request).then(
      (result) => post({ type: "result", result }),
      (error) => post({ type: "failed", message: String(error) }),
    );
}
