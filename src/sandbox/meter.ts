import { cut, MAX_PRINTED } from "../engine/contest/fault";
import { parseSaid, type Question, type Reply, type RunningProgram, type Said } from "../engine/contest/program";
import { LIMITS } from "../engine/contest/settings";
import { type Random, seededRandom } from "../engine/random";

/** The program's own clock goes by its steps, at about the pace of a laptop. */
const STEPS_PER_MS_SHOWN = 5000;
const START_OF_TIME = Date.UTC(2026, 0, 1);

/** For saying where a program was stopped. */
const STEPS_TO_EXPLAIN = 500_000;

/** One language's side of a match. Each call returns JSON, and throws if the meter or the engine has stopped it. */
export interface Interpreter {
  answer: (question: Question) => string;
  /** After a throw: where the program was, as a fault of this kind. */
  locate: (kind: string) => string;
}

/** Counts what one program uses. It also supplies its time and its randomness, so that both repeat. */
export class Meter {
  private steps = 0;
  private limit = Infinity;
  private stoppedBy: "steps" | "tooSlow" | null = null;
  private printed = "";
  private usedChance = false;
  private stepsSinceSeed = 0;
  private source: Random = seededRandom(0);
  /** A token bucket: real time drains it, and each call and step adds a little. */
  private creditMs = Infinity;
  private checkedAt = 0;

  constructor(readonly onAlive: (now: number) => void) {}

  /** Returns whether the program has to stop. */
  count(steps: number): boolean {
    this.steps += steps;
    this.stepsSinceSeed += steps;
    if (this.limit === Infinity) return false;
    const now = performance.now();
    this.creditMs = Math.min(LIMITS.clockMs, this.creditMs + steps / LIMITS.stepsPerMs) - (now - this.checkedAt);
    this.checkedAt = now;
    this.onAlive(now);
    if (this.steps > this.limit) this.stoppedBy ??= "steps";
    if (this.creditMs < 0) this.stoppedBy ??= "tooSlow";
    return this.stoppedBy !== null;
  }

  /** In milliseconds since 1970. */
  now(): number {
    this.usedChance = true;
    return START_OF_TIME + this.stepsSinceSeed / STEPS_PER_MS_SHOWN;
  }

  random(): number {
    this.usedChance = true;
    return this.source();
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
      if (question.seed !== undefined) [this.source, this.stepsSinceSeed] = [seededRandom(question.seed), 0];
      this.creditMs += LIMITS.msPerCall;
      this.printed = "";
      this.usedChance = false;
      const text = this.call(interpreter, question, limit);
      const said = parsed.get(text) ?? parseSaid(text);
      parsed.set(text, said);
      return { said: this.usedChance ? { ...said, usedRandom: true } : said, steps: this.steps, printed: this.printed };
    };
    return { ask };
  }

  private call({ answer, locate }: Interpreter, question: Question, limit: number): string {
    let kind: string;
    try {
      this.allow(limit);
      const text = answer(question);
      if (!this.count(0)) return text;
      kind = this.stoppedBy ?? "exited";
    } catch (error) {
      kind = this.stoppedBy ?? (error instanceof RangeError ? "recursion" : "exited");
    }
    try {
      this.creditMs = LIMITS.clockMs;
      this.allow(STEPS_TO_EXPLAIN);
      return locate(kind);
    } catch {
      return JSON.stringify({ fault: { kind } });
    }
  }

  private allow(limit: number): void {
    this.steps = 0;
    this.limit = limit;
    this.stoppedBy = null;
    this.checkedAt = performance.now();
  }
}
