import { SHAPES, type TicTacToeVariant } from "../../engine/tictactoe/board";
import { makeMoveList } from "../../engine/tictactoe/notation";

/** The coach's page for a game, shown after its first `at` moves. */
export function analysisPath(variant: TicTacToeVariant, moves: readonly number[], at = moves.length): string {
  const step = at === moves.length ? "" : `&at=${at}`;
  return `/analysis?variant=${variant}&moves=${makeMoveList(SHAPES[variant], moves)}${step}`;
}
