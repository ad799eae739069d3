import { otherMark, place, positionAfter } from "../board/board";
import { SHAPES, type TicTacToeState } from "./rules";
import { winningCells } from "./tactics";

export type BoardRemark = "missedWin" | "forked" | "blocked" | "wasBlocked";

/** A remark on the computer's last move, or on the player's before it. It never gives away a win. */
export function remarkOnBoard({ variant, moves }: TicTacToeState): BoardRemark | null {
  if (moves.length < 2) return null;
  const [theirMove, ownMove] = moves.slice(-2);
  const beforeTheirs = positionAfter(SHAPES[variant], moves.slice(0, -2));
  const beforeOwn = place(beforeTheirs, theirMove);
  const now = place(beforeOwn, ownMove);
  const player = now.next;
  const computer = otherMark(now.next);
  if (winningCells(now, player).length > 0) return null;
  if (winningCells(beforeTheirs, player).length > 0) return "missedWin";
  if (winningCells(now, computer).length > 1 && winningCells(beforeOwn, computer).length === 0) return "forked";
  if (winningCells(beforeOwn, player).includes(ownMove)) return "blocked";
  return winningCells(beforeTheirs, computer).includes(theirMove) ? "wasBlocked" : null;
}
