import type { Fault } from "../../engine/contest/fault";
import { isBoardGame, programmingOf } from "../../engine/contest/games";
import type { Notes } from "../../engine/contest/program-player";
import { replay, spellMoves, stateToPlay } from "../../engine/contest/replay";
import { type Conditions, LIMITS, STEPS_PER_SECOND_SHOWN } from "../../engine/contest/settings";
import { gameOf } from "../../engine/games";
import { EVERY_REPLY } from "../../engine/programming";
import { RPS_VARIANTS, WEAPON_SETS } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";
import { adviceInWords, fill } from "./advice";

/** A Test that takes this share of a limit may pass it against another opponent. */
const NEAR_LIMIT = 0.7;

export function definitionOf({ game }: Pick<Conditions, "game">): string {
  return `def choose(${programmingOf(game).parameters.join(", ")}):`;
}

/** What the function has to return. */
export function taskInWords({ contest: words }: Messages, { game, variant }: Conditions): string {
  const weapons = WEAPON_SETS[RPS_VARIANTS.find((id) => id === variant) ?? "classic"].ids;
  return isBoardGame(game) ? words.returnMove : words.returnThrow(weapons.map((id) => `"${id}"`));
}

/** The line, the advice, the reason, and when it happened. `opponent` is a name, ready to show. */
export function faultInWords(t: Messages, fault: Fault, conditions: Conditions, opponent?: string): string {
  const { kind, line, round } = fault;
  const { contest: words, format } = t;
  const advice = adviceInWords(t, fault);
  const detail = kind === "steps" ? format.number(Number(fault.detail)) : format.isolate(fault.detail ?? "");
  const pythonsWords = fault.detail && (advice ? `(${detail})` : detail);
  const reason = kind === "error" || kind === "neverEqual" ? pythonsWords : fill(words.faults[kind], detail);
  const isMissing = kind === "noFunction" || kind === "misspelt" || kind === "parameters";
  const isWrongAnswer = kind === "nothingReturned" || kind === "notAThrow" || kind === "notAMove";
  const isInProof = fault.opponent === EVERY_REPLY;
  const stoppedIn = isBoardGame(conditions.game) ? words.stoppedInGame : words.stoppedIn;
  return [
    line && words.atLine(line),
    advice,
    reason,
    fault.readClock && kind === "steps" && clockInWords(t, Number(fault.detail)),
    isMissing && words.startWith(format.isolate(definitionOf(conditions))),
    isWrongAnswer && taskInWords(t, conditions),
    round && opponent && (isInProof ? words.stoppedInProof : stoppedIn(round, format.isolate(opponent))),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Where there is no picture: the board that the program was given, a row to a line. */
export function boardAsText({ moves }: Fault, conditions: Conditions): string {
  if (!moves) return "";
  const state = stateToPlay(conditions, replay(conditions, spellMoves(moves)).at(-1));
  const given = programmingOf(conditions.game).argumentsOf(gameOf(conditions.game).view(state, 0), 0);
  const rows = "args" in given ? (given.args[0] as string[][]) : [];
  return rows.map((row) => row.map((mark) => mark || ".").join(" ")).join("\n");
}

function clockInWords({ contest: words, format }: Messages, steps: number): string {
  return words.limits.clock(format.number(steps / STEPS_PER_SECOND_SHOWN));
}

export function limitsInWords(t: Messages, { game }: Conditions): string {
  const { contest: words, format } = t;
  const programming = programmingOf(game);
  const { stepsPerMove, stepsOnEmptyBoard, hasFewPositions } = programming;
  const onBoard = hasFewPositions ? words.limits.laterMoves : words.limits.boardMatch;
  return [
    words.limits.steps(format.number(stepsPerMove)),
    clockInWords(t, stepsPerMove),
    stepsOnEmptyBoard && words.limits.firstMove(format.number(stepsOnEmptyBoard)),
    programming.kind === "board"
      ? onBoard(format.number(programming.stepsPerMatch))
      : words.limits.match(format.number(programming.stepsPerRound)),
    words.limits.rest(LIMITS.memoryMb),
  ]
    .filter(Boolean)
    .join(" ");
}

/** For a program that finished its match with few steps to spare. Otherwise it is empty. */
export function nearLimitInWords({ contest: words, format }: Messages, { shareOfSteps }: Notes): string {
  const { move = 0, match = 0 } = shareOfSteps ?? {};
  const share = Math.max(move, match);
  if (share < NEAR_LIMIT) return "";
  return words.nearLimit[move > match ? "move" : "match"](format.percent(Math.floor(100 * share)));
}
