import type { Vocabulary } from "../game";
import { type AnyGame, gameOf } from "../games";
import { EVERY_REPLY } from "../programming";
import { isRefusal } from "../refusal";
import type { Seat } from "../seats";
import { type AnswerTable, answerFrom } from "./answers";
import { seedFor } from "./dice";
import { type Fault, MAX_PRINTED } from "./fault";
import { programmingOf } from "./games";
import { openingsOf } from "./match";
import type { Reply, RunningProgram, Said } from "./program";
import { MATCHES_IN_A_PROOF, type SeededConditions, stepsForMatch } from "./settings";

export interface MatchConditions extends SeededConditions {
  vocabulary: Vocabulary;
}

/** One call of a program's function, for its author to look at. */
export interface Call {
  shown: string;
  printed: string;
  /** Set if the mark was part of a dealt opening, so that the function was not called. */
  isOpening?: boolean;
}

/** What is learnt of a program by playing it. */
export interface Notes extends Pick<Said, "plays" | "warning" | "usedChance"> {
  /** The largest share of a move's steps that it took, and its share of the match's. */
  shareOfSteps?: { move: number; match: number };
}

const LINES_KEPT = 10;

/** The table's key for running the file with no move to make. */
const TOP_OF_FILE = "top";

/** A first move that took more steps than this is not worked out again for later games, even if it drew on chance. */
const LONG_THINK = 1_000_000;

/** Asks one program for its moves in one match, within its steps, and checks them. */
export class ProgramPlayer {
  readonly notes: Notes = {};
  readonly calls: Call[] = [];
  private readonly budget: number;
  private readonly openings: number[][];
  private stepsTaken = 0;
  private round = 0;
  private loaded?: Reply;
  /** Parsing a throw costs more than the rest of a round. */
  private readonly throws = new Map<string, AnyGame["move"]>();

  constructor(
    private readonly program: RunningProgram,
    private readonly table: AnswerTable,
    private readonly names: { id: string; opponent: string },
    private readonly conditions: MatchConditions,
  ) {
    this.budget = stepsForMatch(conditions) * (names.opponent === EVERY_REPLY ? MATCHES_IN_A_PROOF : 1);
    this.openings = openingsOf(conditions);
  }

  /** The move's number, or the fault. */
  async move(state: AnyGame["state"], seat: Seat, round: number): Promise<number | Fault> {
    const { game, vocabulary } = this.conditions;
    const programming = programmingOf(game);
    if (round > this.round && this.openings[round - 1]?.length)
      this.calls.push({ shown: "", printed: "", isOpening: true });
    this.round = round;

    const given = programming.argumentsOf(gameOf(game).view(state, seat), seat);
    const marks = "moves" in state ? state.moves.length : 0;
    const { said, printed } = await ("append" in given
      ? this.askForThrow(given.append)
      : this.askForMark(given.args, marks));
    this.calls.push({ shown: said.shown ?? "", printed });
    this.notes.plays ??= said.plays;
    this.notes.warning ??= said.warning;
    this.notes.usedChance ||= said.usedChance;

    const text = said.fault ? null : programming.spell(said.answer ?? null);
    const move = text === null ? null : (this.throws.get(text) ?? gameOf(game).parseMove(state, text, vocabulary));
    if (text !== null && move !== null && !isRefusal(move)) {
      if (programming.kind === "throws") this.throws.set(text, move);
      return programming.encode(move);
    }
    const kind = programming.kind === "board" ? "notAMove" : "notAThrow";
    return this.withCircumstances(said.fault ?? { kind, detail: said.shown, line: said.line }, state);
  }

  private withCircumstances(fault: Fault, state: AnyGame["state"]): Fault {
    const lines = this.calls
      .map((call) => call.printed)
      .join("")
      .trimEnd()
      .split("\n");
    return {
      ...fault,
      opponent: this.names.opponent,
      round: this.notes.plays || fault.kind === "tooSlow" ? this.round : undefined,
      moves: this.notes.plays && "moves" in state ? state.moves : undefined,
      printed: lines.slice(-LINES_KEPT).join("\n").slice(-MAX_PRINTED).toWellFormed() || undefined,
    };
  }

  private async askForThrow(append: string[]): Promise<Reply> {
    const { stepsPerMove } = programmingOf(this.conditions.game);
    const question = this.round > 1 ? { append } : { append, seed: this.seed("against", this.names.opponent) };
    // Stopping it in the middle of a call finds the line that it spends its steps on.
    const reply = await this.program.ask(question, Math.min(stepsPerMove, this.budget - this.stepsTaken));
    return this.charged(reply, stepsPerMove, reply.steps);
  }

  /** On a board, an answer depends on the position and the game's number alone, whoever the opponent is. */
  private async askForMark(args: unknown[], marks: number): Promise<Reply> {
    const { stepsPerMove, stepsOnEmptyBoard = stepsPerMove, hasFewPositions } = programmingOf(this.conditions.game);
    const top = await answerFrom(this.table, TOP_OF_FILE, 0, () => this.load());
    if (top.said.fault) return this.charged(top, stepsPerMove, 0);

    const limit = marks === 0 ? stepsOnEmptyBoard : stepsPerMove;
    const position = JSON.stringify(args);
    const ask = async (game: number): Promise<Reply> => {
      const loaded = await this.load();
      if (loaded.said.fault) return loaded;
      // A file whose top draws on chance is run again for each move, so that it draws afresh.
      return this.program.ask({ args, seed: this.seed(game, position), isLoaded: !top.said.usedChance }, limit);
    };
    const inGame = (game: number): Promise<Reply> =>
      hasFewPositions ? answerFrom(this.table, position, game, () => ask(game)) : ask(game);

    // Each side's first move is most of a search's work. It is done once for the contest, so no match pays for it.
    const isShared = hasFewPositions && marks < 2;
    let game = isShared ? 1 : this.round;
    let reply = await inGame(game);
    while (game < this.round && reply.steps <= LONG_THINK && !reply.said.fault) reply = await inGame(++game);
    const printed = this.calls.length === 0 && !top.said.usedChance ? top.printed + reply.printed : reply.printed;
    return this.charged({ ...reply, printed }, limit, isShared ? 0 : reply.steps);
  }

  private async load(): Promise<Reply> {
    const { stepsPerMove } = programmingOf(this.conditions.game);
    this.loaded ??= await this.program.ask({ seed: this.seed(TOP_OF_FILE) }, stepsPerMove);
    return this.loaded;
  }

  /** Takes steps from the match's budget, and says which limit, if either, the reply has passed. */
  private charged(reply: Reply, limit: number, steps: number): Reply {
    const { said } = reply;
    this.stepsTaken += steps;
    this.notes.shareOfSteps = {
      move: Math.max(this.notes.shareOfSteps?.move ?? 0, reply.steps / limit),
      match: this.stepsTaken / this.budget,
    };
    const withFault = (fault: Fault): Reply => ({ ...reply, said: { ...said, fault } });
    const isStopped = said.fault?.kind === "steps";
    if (isStopped && reply.steps > limit) return withFault({ ...said.fault, kind: "steps", detail: String(limit) });
    const isOverBudget = isStopped || (!said.fault && this.stepsTaken > this.budget);
    return isOverBudget ? withFault({ ...said.fault, kind: "matchSteps" }) : reply;
  }

  private seed(...occasion: (string | number)[]): string {
    return seedFor(this.conditions.programSeed, "program", this.names.id, ...occasion);
  }
}
