import { SHAPES } from "../../engine/tictactoe/board";
import { makeMoveList } from "../../engine/tictactoe/notation";
import { isAsPlayed, type Line } from "../../engine/tictactoe/study";

export function analysisPath(line: Line): string {
  const { variant, moves, at, origin } = line;
  const parts = [
    `variant=${variant}&moves=${makeMoveList(SHAPES[variant], moves)}`,
    at !== moves.length && `at=${at}`,
    origin && !isAsPlayed(line) && `played=${makeMoveList(SHAPES[variant], origin.played)}`,
    origin?.resigner && `resigned=${origin.resigner}`,
    origin?.room && `room=${origin.room}`,
  ];
  return `/analysis?${parts.filter(Boolean).join("&")}`;
}

/** The line with these moves in place of its own, shown at their end. */
export function withMoves(line: Omit<Line, "moves" | "at">, moves: number[]): Line {
  return { ...line, moves, at: moves.length };
}
