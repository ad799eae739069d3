import * as v from "valibot";
import type { Attempt, ContestConditions } from "../../../engine/contest/play";
import { playContestMatch } from "../../../engine/contest/play";
import type { MatchStart, Reply, RunningProgram } from "../../../engine/contest/program";
import { FAULT } from "../../../engine/contest/results";
import { BROWSER_LIMITS } from "../../../engine/contest/settings";
import type { StrategyId } from "../../../engine/rps/strategies";
import type { Pair, Seat } from "../../../engine/seats";
import { mapPair } from "../../../engine/seats";
import type { Python } from "./python";
import { startPython } from "./python";

// The worker in which pupils' programs run. Its content security policy, in public/_headers, allows it no request at
// all, so the page hands it Python's two files. It plays a whole match, with an interpreter for each program, because
// waiting for another thread takes several times as long as a throw.

export interface SandboxSetup {
  wasm: ArrayBuffer;
  library: ArrayBuffer;
  /** How many seats may hold a program, counting from seat 0. */
  seats: number;
}

export type SandboxSide = StrategyId | { id: string; source: string };

export interface SandboxRequest {
  pairing: Pair<SandboxSide>;
  conditions: ContestConditions;
}

/** Each throw is announced first, so that the page knows whose program it is if the worker goes silent. */
export type WorkerMessage =
  { seat: Seat; round: number } | { printed: string } | { attempt: Attempt; isBroken: boolean };

const { firstThrowMs, meanThrowMs, printed: printLimit } = BROWSER_LIMITS;

/** A program can rewrite the Python that answers for it, so nothing in an answer is taken on trust. */
const ANSWER = v.object({
  reply: v.union([v.object({ throw: v.string(), plays: v.optional(v.string()) }), v.object({ fault: FAULT })]),
  printed: v.string(),
});

const pythons: Python[] = [];
let isBroken = false;

/** As text, which crosses between threads several times faster than an object. */
const post = (message: WorkerMessage): void => postMessage(JSON.stringify(message));

function runProgram(source: string, start: MatchStart, seat: Seat): RunningProgram {
  let timeLeft = firstThrowMs + meanThrowMs * start.rounds;
  let round = 0;
  async function ask(...last: [number, number]): Promise<Reply> {
    post({ seat, round: ++round });
    const askedAt = performance.now();
    try {
      const answer = pythons[seat](round === 1 ? { last, start, source, printLimit } : { last });
      const { reply, printed } = v.parse(ANSWER, JSON.parse(answer));
      if (printed) post({ printed });
      timeLeft -= performance.now() - askedAt;
      return timeLeft < 0 ? { fault: { kind: "tooSlow", detail: String(meanThrowMs) } } : reply;
    } catch (error) {
      isBroken = true;
      return { fault: { kind: error instanceof RangeError ? "memory" : "exited" } };
    }
  }
  return { ask, stop: () => {} };
}

async function play({ pairing, conditions }: SandboxRequest): Promise<void> {
  const contestants = mapPair(pairing, (side, seat) =>
    typeof side === "string"
      ? side
      : { id: side.id, start: (start: MatchStart) => runProgram(side.source, start, seat) },
  );
  const attempt = await playContestMatch(contestants, conditions);
  post({ attempt, isBroken });
}

async function setUp({ wasm, library, seats }: SandboxSetup): Promise<void> {
  const module = await WebAssembly.compile(wasm);
  while (pythons.length < seats) pythons.push(await startPython(module, library));
  self.onmessage = ({ data }) => play(data);
  postMessage("ready");
}

// Reported, because a rejected promise would not reach the page as an error.
self.onmessage = ({ data }) => setUp(data).catch(reportError);
