import type { AnswerTable } from "../engine/contest/answers";
import type { ContestAttempt } from "../engine/contest/contest";
import { programmingOf } from "../engine/contest/games";
import { builtInMover, type Mover, playMatch } from "../engine/contest/match";
import type { Entry, MatchStart, Reply, RunningProgram } from "../engine/contest/program";
import { type Call, type MatchConditions, ProgramPlayer } from "../engine/contest/program-player";
import type { Activity } from "../engine/contest/progress";
import { tryEveryReply } from "../engine/contest/proof";
import { EVERY_REPLY } from "../engine/programming";
import { mapPair, otherSeat, type Pair, type Seat } from "../engine/seats";
import { Meter } from "./meter";
import { type Problem, problemOf } from "./problem";

// The thread in which pupils' programs run. It plays a whole match, with an interpreter for each program, because
// waiting for another thread takes several times as long as a move.

/** A program, a built-in opponent, or the moves that a person has made so far. */
export type Side = Entry | { id: string; moves?: number[] };

export interface MatchRequest {
  sides: Pair<Side>;
  conditions: MatchConditions;
  /** Each side's answers on a small board are kept, under its id, for as long as this stays the same. */
  cacheKey: string;
  wantsCalls?: boolean;
}

/** A request, as the sandbox passes it to a thread. */
export interface Job extends MatchRequest {
  tables: Pair<AnswerTable>;
  /** Announce each call, so that a silent thread can be blamed on the right program. */
  isWatched: boolean;
}

export interface MatchResult extends ContestAttempt {
  /** Seat 0's, if they were wanted. */
  calls: Call[];
}

export type WorkerMessage =
  | { type: "alive"; activity: Activity }
  /** `answers` has what this match added to each side's table. */
  | { type: "result"; result: MatchResult; answers: Pair<[key: string, reply: Reply][]> }
  | { type: "failed"; problem: Problem; detail?: string };

/** One interpreter, which runs one program at a time. */
export type Runtime = (entry: Entry, start: MatchStart) => RunningProgram | Promise<RunningProgram>;
export type StartRuntime = (meter: Meter) => Promise<Runtime>;

const HEARTBEAT_MS = 200;

/** Returns the listener for jobs. */
export function makeWorker(
  languages: Partial<Record<Entry["language"], StartRuntime>>,
  post: (message: WorkerMessage) => void,
): (job: Job) => Promise<void> {
  const runtimes = new Map<string, Runtime>();
  let heartbeat: ((now: number) => void) | undefined;

  async function startProgram(entry: Entry, slot: number, start: MatchStart): Promise<RunningProgram> {
    const key = `${entry.language} ${slot}`;
    const runtime = runtimes.get(key) ?? (await languages[entry.language]?.(new Meter((now) => heartbeat?.(now))));
    if (!runtime) throw new Error(`There is no ${entry.language} here.`);
    runtimes.set(key, runtime);
    return runtime(entry, start);
  }

  async function play({ sides, conditions, tables, wantsCalls, isWatched }: Job): Promise<WorkerMessage> {
    const { game, variant, rounds } = conditions;
    // A program can read all that it is sent, so the seed is left out.
    const start = { game, variant, rounds, parameters: programmingOf(game).parameters };
    const running = new Map<Side, RunningProgram>();
    heartbeat = undefined;
    for (const side of sides) if ("files" in side) running.set(side, await startProgram(side, running.size, start));
    const programs = mapPair(sides, (side, seat) => {
      const program = running.get(side);
      const names = { id: side.id, opponent: sides[otherSeat(seat)].id };
      return program && new ProgramPlayer(program, tables[seat], names, conditions);
    });
    const known = mapPair(tables, (table) => table.size);

    const activity = { seat: 0 as Seat, round: 1, ms: [0, 0] as [number, number] };
    let timedAt = performance.now();
    let heardAt = -Infinity;
    function keepTime(now: number, mustAnnounce = false): void {
      activity.ms[activity.seat] += now - timedAt;
      timedAt = now;
      if (now - heardAt < HEARTBEAT_MS && !mustAnnounce) return;
      heardAt = now;
      post({ type: "alive", activity });
    }
    heartbeat = keepTime;

    function moverIn(seat: Seat): Mover {
      const side = sides[seat];
      const program = programs[seat];
      if ("moves" in side) return () => side.moves?.shift() ?? null;
      const choose: Mover = program ? (...turn) => program.move(...turn) : builtInMover(side.id, conditions);
      return async (state, _seat, round) => {
        activity.seat = seat;
        activity.round = round;
        // Also for a built-in opponent: on a slow machine, a match between two would be taken for a hang.
        keepTime(performance.now(), isWatched && program !== undefined);
        const move = await choose(state, seat, round);
        keepTime(performance.now());
        return move;
      };
    }

    const attempt = await (!programs[1] && sides[1].id === EVERY_REPLY
      ? tryEveryReply(moverIn(0))
      : playMatch([moverIn(0), moverIn(1)], conditions));
    for (const program of running.values()) program.stop?.();
    const notes = mapPair(programs, (program) => program?.notes ?? {});
    return {
      type: "result",
      result: { ...attempt, notes, ms: activity.ms, calls: (wantsCalls && programs[0]?.calls) || [] },
      answers: mapPair(tables, (table, seat) => [...table].slice(known[seat])),
    };
  }

  return (job) =>
    play(job).then(post, (error) => post({ type: "failed", problem: problemOf(error), detail: String(error) }));
}
