import type { Fault } from "../../engine/contest/fault";
import { isBoardGame, programmingOf } from "../../engine/contest/games";
import { replay, spellMoves, stateToPlay } from "../../engine/contest/replay";
import { type Conditions, LIMITS } from "../../engine/contest/settings";
import { gameOf } from "../../engine/games";
import { RPS_VARIANTS, WEAPON_SETS } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";
import { adviceInWords, fill } from "./advice";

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
  const reason = kind === "error" ? (advice ? `(${detail})` : detail) : fill(words.faults[kind], detail);
  const isMissing = kind === "noFunction" || kind === "misspelt" || kind === "parameters";
  const isWrongAnswer = kind === "nothingReturned" || kind === "notAThrow" || kind === "notAMove";
  const stoppedIn = isBoardGame(conditions.game) ? words.stoppedInGame : words.stoppedIn;
  return [
    line && words.atLine(line),
    advice,
    reason,
    isMissing && words.startWith(format.isolate(definitionOf(conditions))),
    isWrongAnswer && taskInWords(t, conditions),
    round && opponent && stoppedIn(round, format.isolate(opponent)),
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

export function limitsInWords(t: Messages, conditions: Conditions): string {
  const { stepsFor, stepsPerRound } = programmingOf(conditions.game);
  const [first, later] = [undefined, replay(conditions, spellMoves([0, 0]))[0]].map((turn) =>
    t.format.number(stepsFor(gameOf(conditions.game).view(stateToPlay(conditions, turn), 0))),
  );
  return [
    t.contest.limits.steps(later),
    first !== later && t.contest.limits.firstMove(first),
    stepsPerRound && t.contest.limits.match(t.format.number(stepsPerRound)),
    t.contest.limits.rest(LIMITS.memoryMb),
  ]
    .filter(Boolean)
    .join(" ");
}
