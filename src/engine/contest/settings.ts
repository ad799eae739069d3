import type { FieldRefusal, Fields } from "../fields";
import { allOrRefusal, parseChoice, parseWholeNumber } from "../fields";
import type { AnyGame, GameId } from "../games";
import { GAME_IDS } from "../games";
import type { Refused } from "../refusal";
import { isRefusal } from "../refusal";
import type { GameChoice } from "../room/settings";
import { makeChoice } from "../room/settings";
import { programmingOf } from "./games";

export const CONTEST_ROUNDS = { min: 10, max: 1000, fallback: 300 };
const MAX_PROGRAM_LENGTH = 20_000;

/** What a program may use, besides its game's steps. The clock is for work that takes no steps. */
export const LIMITS = { memoryMb: 128, clockMs: 4000, msPerCall: 20, stepsPerMs: 250 };

/** The clock that a program reads goes by its steps, at about the pace of a laptop. */
export const STEPS_PER_SECOND_SHOWN = 5_000_000;

/** A proof may take the steps of this many matches. */
export const MATCHES_IN_A_PROOF = 5;

export interface Conditions {
  game: GameId;
  variant: AnyGame["options"]["variant"];
  /** In a match. On a board, each is a whole game. */
  rounds: number;
}

export interface SeededConditions extends Conditions {
  /** The source of all dice and openings. It is secret in a contest, and public on the workshop's ladder. */
  programSeed: string | number;
}

export function stepsForMatch({ game, rounds }: Conditions): number {
  const programming = programmingOf(game);
  return programming.kind === "board"
    ? programming.stepsPerMatch
    : programming.stepsPerMove + rounds * programming.stepsPerRound;
}

export function parseConditions(fields: Fields, length = CONTEST_ROUNDS): Conditions | FieldRefusal {
  const game = parseChoice(fields, "game", GAME_IDS);
  if (isRefusal(game)) return game;
  const programming = programmingOf(game);
  return allOrRefusal({
    game,
    variant: parseChoice(fields, "variant", programming.variants),
    rounds: programming.kind === "board" ? programming.games : parseWholeNumber(fields, "rounds", length),
  });
}

export function choiceOf({ game, variant, rounds }: Conditions): GameChoice {
  return makeChoice(game, programmingOf(game).options(variant, rounds));
}

export function conditionsOf({ game, options }: GameChoice): Conditions {
  const programming = programmingOf(game);
  const chosen = ("rounds" in options && options.rounds) || CONTEST_ROUNDS.fallback;
  const rounds = programming.kind === "board" ? programming.games : chosen;
  return { game, variant: options.variant, rounds };
}

/** Forms send line ends as CRLF, and they count as one character. */
export function tidyProgram(source: string): string {
  return source.toWellFormed().replace(/\r\n?/g, "\n");
}

export function whyNotAProgram({ source = "" }: Fields): FieldRefusal | Refused<"program_needed"> | null {
  if (source.trim() === "") return { refused: "program_needed" };
  return whyTooLong(tidyProgram(source));
}

export function whyTooLong(text: string): Extract<FieldRefusal, { refused: "too_long" }> | null {
  return [...text].length > MAX_PROGRAM_LENGTH
    ? { refused: "too_long", field: "source", max: MAX_PROGRAM_LENGTH }
    : null;
}
