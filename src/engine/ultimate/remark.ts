import { boardOf, Grid } from "./grid";
import { playableBoards } from "./rules";

export type UltimateRemark = { kind: "took" | "lost" | "sentTo"; board: number } | { kind: "freeChoice" };

/** A remark on the computer's last move, or on the player's before it. */
export function remarkOnGrid(moves: readonly number[]): UltimateRemark | null {
  if (moves.length < 2) return null;
  const [theirMove, ownMove] = moves.slice(-2);
  const grid = new Grid(moves.slice(0, -2));
  const hasLost = grid.takesBoard(theirMove);
  grid.play(theirMove);
  if (grid.takesBoard(ownMove)) return { kind: "took", board: boardOf(ownMove) };
  if (hasLost) return { kind: "lost", board: boardOf(theirMove) };
  if (!grid.hasFreeChoice) return { kind: "sentTo", board: grid.sentTo };
  return playableBoards(grid).length > 1 ? { kind: "freeChoice" } : null;
}
