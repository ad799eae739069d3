import type { Vocabulary } from "../game";
import { type AnyGame, gameOf } from "../games";
import { seededRandom } from "../random";
import { isRefusal } from "../refusal";
import type { Seat } from "../seats";
import { type Fault, MAX_PRINTED } from "./fault";
import { programmingOf } from "./games";
import type { Reply, RunningProgram, Said } from "./program";
import type { Conditions } from "./settings";

export interface MatchConditions extends Conditions {
  programSeed: number;
  vocabulary: Vocabulary;
}

/** One call of a program's function, for its author to look at. */
export interface Call {
  shown: string;
  printed: string;
}

/** What is learnt of a program by playing it. */
export type Notes = Pick<Said, "plays" | "warning" | "usedRandom">;

/** A program's replies on a small board, by position. They outlast a match. */
export type ReplyCache = Map<string, Reply>;

const LINES_KEPT = 10;

/** Asks one program for its moves in one match, within its steps, and checks them. */
export class ProgramPlayer {
  readonly notes: Notes = {};
  readonly calls: Call[] = [];
  private stepsLeft?: number;
  /** Parsing a throw costs more than the rest of a round. */
  private readonly throws = new Map<string, AnyGame["move"]>();

  constructor(
    private readonly program: RunningProgram,
    private readonly cache: ReplyCache,
    private readonly names: { id: string; opponent: string },
    private readonly conditions: MatchConditions,
  ) {}

  /** The move's number, or the fault. */
  async move(state: AnyGame["state"], seat: Seat, round: number): Promise<number | Fault> {
    const { game, rounds, vocabulary } = this.conditions;
    const programming = programmingOf(game);
    const view = gameOf(game).view(state, seat);
    const forCall = programming.stepsFor(view);
    this.stepsLeft ??= forCall + rounds * (programming.stepsPerRound ?? Infinity);
    const limit = Math.min(forCall, this.stepsLeft);
    const { said, steps, printed } = await this.ask(view, seat, round, limit);
    this.stepsLeft -= steps;
    this.calls.push({ shown: said.shown ?? "", printed });
    this.notes.plays ??= said.plays;
    this.notes.warning ??= said.warning;
    this.notes.usedRandom ||= said.usedRandom;

    const text = said.fault ? null : programming.spell(said.answer ?? null);
    const move = text === null ? null : (this.throws.get(text) ?? gameOf(game).parseMove(state, text, vocabulary));
    if (text !== null && move !== null && !isRefusal(move)) {
      if (programming.kind === "throws") this.throws.set(text, move);
      return programming.encode(move);
    }
    const kind = programming.kind === "board" ? "notAMove" : "notAThrow";
    const fault = said.fault ?? { kind, detail: said.shown, line: said.line };
    const lastLines = this.calls
      .map((call) => call.printed)
      .join("")
      .trimEnd()
      .split("\n")
      .slice(-LINES_KEPT)
      .join("\n");
    return {
      ...fault,
      ...(fault.kind === "steps" && (limit < forCall ? { kind: "matchSteps" } : { detail: String(limit) })),
      opponent: this.names.opponent,
      round: this.notes.plays || fault.kind === "tooSlow" ? round : undefined,
      moves: this.notes.plays && "moves" in state ? state.moves : undefined,
      printed: lastLines.slice(-MAX_PRINTED).toWellFormed() || undefined,
    };
  }

  /** On a board, an answer depends on the position and the game's number alone, whoever the opponent is. */
  private async ask(view: AnyGame["view"], seat: Seat, round: number, steps: number): Promise<Reply> {
    const { argumentsOf, hasFewPositions } = programmingOf(this.conditions.game);
    const given = argumentsOf(view, seat);
    if ("append" in given)
      return this.program.ask(
        round > 1 ? given : { ...given, seed: this.seed(`against ${this.names.opponent}`) },
        steps,
      );

    const position = JSON.stringify(given.args);
    const inThisGame = `${round} ${position}`;
    const known = this.cache.get(position) ?? this.cache.get(inThisGame);
    const reply = known ?? (await this.program.ask({ ...given, seed: this.seed(inThisGame) }, steps));
    if (hasFewPositions && !reply.said.fault) this.cache.set(reply.said.usedRandom ? inThisGame : position, reply);
    return reply;
  }

  private seed(occasion: string): number {
    return Math.floor(2 ** 32 * seededRandom(`${this.conditions.programSeed} ${this.names.id} ${occasion}`)());
  }
}
