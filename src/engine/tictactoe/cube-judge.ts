import { allBest, sum } from "../numbers";
import { FREE, freeCells, otherMark, type Position, place, winnerOf } from "./board";
import type { Judge, Result } from "./judge";
import { threateningCells, winningCells } from "./tactics";
import { ThreatSearch } from "./threat-search";

/** For one move, or one whole analysis. */
const NODE_BUDGET = 5000;

/** What a line is worth to the mover, by the marks already on it. A lone threat only uses up a good line. */
const OWN_LINE = [2, 7, -4, 0];
const THEIR_LINE = [2, 5, 12, 0];

/** Proves what it can about the cube within one budget of nodes, and goes by line strength beyond that. */
export class CubeJudge implements Judge {
  private readonly search = new ThreatSearch(NODE_BUDGET);

  bestMoves(position: Position): number[] {
    const wins = winningCells(position, position.next);
    if (wins.length > 0) return wins;
    const blocks = winningCells(position, otherMark(position.next));
    if (blocks.length > 0) return blocks;
    const forcing = this.forcingWin(position);
    if (forcing) return [forcing[0]];
    const holding = this.holdingMoves(position);
    return holding.length > 0 ? holding : strongest(position, freeCells(position));
  }

  forcingWin(position: Position): number[] | null {
    return this.search.findWin(position, position.next);
  }

  resultOf(position: Position, cell: number): Result {
    const after = place(position, cell);
    const winner = winnerOf(after);
    if (winner) return winner === "draw" ? "draw" : "win";
    if (this.forcingWin(after)) return "loss";
    const [reply, secondThreat] = winningCells(after, position.next);
    if (reply === undefined) return "unknown";
    return secondThreat !== undefined || this.forcingWin(place(after, reply)) ? "win" : "unknown";
  }

  holdingMoves(position: Position): number[] {
    const danger = this.search.findWin(position, otherMark(position.next));
    if (!danger) return this.search.nodesLeft > 0 ? strongest(position, freeCells(position)) : [];

    const held = this.defences(position, danger).find((cell) => !this.forcingWin(place(position, cell)));
    // A search that ran out of nodes has shown nothing.
    return held !== undefined && this.search.nodesLeft > 0 ? [held] : [];
  }

  /** Cells on the opponent's winning path first. Our own threats come last: most only put the danger off. */
  private defences(position: Position, danger: number[]): number[] {
    const blocks = winningCells(position, otherMark(position.next));
    if (blocks.length > 0) return blocks;
    const threats = threateningCells(position, position.next);
    const priority = (cell: number): number =>
      strength(position, cell) + (danger.includes(cell) ? 100 : 0) - (threats.includes(cell) ? 1000 : 0);
    return freeCells(position)
      .map((cell) => ({ cell, rank: priority(cell) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ cell }) => cell);
  }
}

function strongest(position: Position, cells: number[]): number[] {
  return allBest(cells, (cell) => strength(position, cell));
}

function strength({ shape, board, next }: Position, cell: number): number {
  return sum(
    shape.linesThrough[cell].map((line) => {
      let own = 0;
      let theirs = 0;
      for (const member of shape.lines[line]) {
        if (board[member] === next) own++;
        else if (board[member] !== FREE) theirs++;
      }
      if (own > 0 && theirs > 0) return 0;
      return theirs > 0 ? THEIR_LINE[theirs] : OWN_LINE[own];
    }),
  );
}
