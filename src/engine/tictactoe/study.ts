import { type Mark, type Position, positionAfter } from "../board/board";
import type { Computation } from "../computation";
import { allOrRefusal, type FieldRefusal, type Fields, parseChoice, parseWholeNumber } from "../fields";
import { isSecret } from "../random";
import { isRefusal } from "../refusal";
import { type Analysis, analyse, type Review, review } from "./coach";
import { type MoveListRefusal, parseMoveList } from "./move-list";
import { SHAPES, TICTACTOE_VARIANTS, type TicTacToeVariant } from "./rules";

/** The game that a review began from. It stays in the address while other moves are tried. */
export interface Origin {
  room: string | null;
  played: number[];
  resigner: Mark | null;
}

/** A line of play, to be shown after its first `at` moves. */
export interface Line {
  variant: TicTacToeVariant;
  moves: number[];
  at: number;
  origin: Origin | null;
}

export type Study = Line & Analysis & Review;

export function parseLine(fields: Fields): Line | FieldRefusal | MoveListRefusal {
  const variant = parseChoice(fields, "variant", TICTACTOE_VARIANTS);
  if (isRefusal(variant)) return variant;
  const moves = parseMoveList(SHAPES[variant], fields.moves ?? "");
  if (isRefusal(moves)) return moves;
  const parsed = allOrRefusal({
    at: parseWholeNumber(fields, "at", { min: 0, max: moves.length, fallback: moves.length }),
    played: fields.played === undefined ? moves : parseMoveList(SHAPES[variant], fields.played),
    resigner: fields.resigned ? parseChoice(fields, "resigned", ["X", "O"]) : null,
  });
  if (isRefusal(parsed)) return parsed;
  const { at, played, resigner } = parsed;
  const room = isSecret(fields.room) ? fields.room : null;
  return { variant, moves, at, origin: room || resigner || fields.played ? { room, played, resigner } : null };
}

export function positionIn({ variant, moves, at }: Line): Position {
  return positionAfter(SHAPES[variant], moves.slice(0, at));
}

export function isAsPlayed({ moves, origin }: Line): boolean {
  return String(moves) === String(origin?.played);
}

export function* study(line: Line): Computation<Study> {
  const { variant, moves, origin } = line;
  const analysis = yield* analyse(positionIn(line));
  const resigner = origin && isAsPlayed(line) ? origin.resigner : null;
  return { ...line, ...analysis, ...(yield* review(SHAPES[variant], moves, resigner)) };
}

/** The small board is solved already. A search of the cube can outlast a Worker's 10 ms. */
export function needsSearch({ variant }: Line): boolean {
  return variant === "cube";
}

/** The empty board, to show beside a refusal. */
export function emptyStudy(fields: Fields): Study {
  const line: Line = { variant: fields.variant === "cube" ? "cube" : "classic", moves: [], at: 0, origin: null };
  return { ...line, advice: null, results: new Map(), mistake: null, resignedFrom: null };
}

/** The line with these moves in place of its own, shown at their end. */
export function withMoves(line: Omit<Line, "moves" | "at">, moves: number[]): Line {
  return { ...line, moves, at: moves.length };
}
