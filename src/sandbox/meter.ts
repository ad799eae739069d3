import { diceFrom } from "../engine/contest/dice";
import { cut, type Fault, MAX_PRINTED } from "../engine/contest/fault";
import { parseSaid, type Question, type Reply, type RunningProgram, type Said } from "../engine/contest/program";
import { LIMITS, STEPS_PER_SECOND_SHOWN } from "../engine/contest/settings";

export const START_OF_TIME = Date.UTC(2026, 0, 1);

/** For saying where a program was stopped. */
const STEPS_TO_EXPLAIN = 500_000;

/** One language's side of a match. Each call returns JSON, and throws if the meter or the engine has stopped it. */
export interface Interpreter {
  answer: (question: Question) => string;
  /** After a throw: where the program was, as a fault of this kind. */
  locate: (kind: Fault["kind"]) => string;
}

/** Thrown through a program that asks for something that the sandbox does not have. */
export class NotAllowed extends Error {}

/** Counts what one program uses. It also supplies its time and its randomness, so that both repeat. */
export class Meter {
  private steps = 0;
  private limit = Infinity;
  private stoppedBy: "steps" | "tooSlow" | null = null;
  private printed = "";
  private usedDice = false;
  private readClock = false;
  private stepsSinceSeed = 0;
  private dice = diceFrom("");
  /** A token bucket: real time drains it, and each call and step adds a little. */
  private creditMs = Infinity;
  private checkedAt = 0;

  constructor(readonly onAlive: (now: number) => void) {}

  /** Returns whether the program has to stop. */
  count(steps: number): boolean {
    if (this.limit === Infinity) return false;
    this.steps += steps;
    this.stepsSinceSeed += steps;
    const now = performance.now();
    this.creditMs = Math.min(LIMITS.clockMs, this.creditMs + steps / LIMITS.stepsPerMs) - (now - this.checkedAt);
    this.checkedAt = now;
    this.onAlive(now);
    if (this.steps > this.limit) this.stoppedBy ??= "steps";
    if (this.creditMs < 0) this.stoppedBy ??= "tooSlow";
    return this.stoppedBy !== null;
  }

  /** Does the sandbox's own work in the middle of a call, at no cost to the program in steps or in time. */
  uncounted(work: () => void): void {
    const { limit } = this;
    const startedAt = performance.now();
    this.limit = Infinity;
    work();
    this.limit = limit;
    this.checkedAt += performance.now() - startedAt;
  }

  /** In milliseconds since 1970. */
  now(): number {
    this.readClock ||= this.limit < Infinity;
    return START_OF_TIME + (1000 * this.stepsSinceSeed) / STEPS_PER_SECOND_SHOWN;
  }

  random(): number {
    this.usedDice = true;
    return this.dice();
  }

  get hasRoomToPrint(): boolean {
    return this.printed.length < MAX_PRINTED;
  }

  print(text: string): void {
    this.printed += cut(text, MAX_PRINTED - this.printed.length);
  }

  /** For one match. */
  run(interpreter: Interpreter): RunningProgram {
    this.creditMs = LIMITS.clockMs;
    // Nearly every answer is the same as an earlier one, and parsing costs more than most calls.
    const parsed = new Map<string, Said>();
    const ask = (question: Question, limit: number): Reply => {
      if (question.seed !== undefined) {
        this.dice = diceFrom(question.seed);
        this.stepsSinceSeed = 0;
      }
      this.creditMs += LIMITS.msPerCall;
      this.printed = "";
      this.usedDice = false;
      this.readClock = false;
      const { text, steps } = this.call(interpreter, question, limit);
      let said = parsed.get(text) ?? parseSaid(text);
      parsed.set(text, said);
      if (this.usedDice || this.readClock) said = { ...said, usedChance: true };
      if (this.readClock && said.fault?.kind === "steps") said.fault = { ...said.fault, readClock: true };
      return { said, steps, printed: this.printed };
    };
    return { ask };
  }

  private call({ answer, locate }: Interpreter, question: Question, limit: number): { text: string; steps: number } {
    let kind: Fault["kind"];
    try {
      this.allow(limit);
      const text = answer(question);
      if (!this.count(0)) return { text, steps: this.steps };
      kind = this.stoppedBy ?? "exited";
    } catch (error) {
      const thrown = error instanceof NotAllowed ? "notAllowed" : error instanceof RangeError ? "recursion" : "exited";
      kind = this.stoppedBy ?? thrown;
    }
    const { steps } = this;
    try {
      this.creditMs = LIMITS.clockMs;
      this.allow(STEPS_TO_EXPLAIN);
      return { text: locate(kind), steps };
    } catch {
      return { text: JSON.stringify({ fault: { kind } }), steps };
    }
  }

  private allow(limit: number): void {
    this.steps = 0;
    this.limit = limit;
    this.stoppedBy = null;
    this.checkedAt = performance.now();
  }
}
