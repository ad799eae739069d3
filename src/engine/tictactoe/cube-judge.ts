import { FREE, freeCells, otherMark, type Position, place, winnerOf } from "../board/board";
import { allBest, sum } from "../numbers";
import { type CellValue, type Judge, SAFE, UNPROVEN } from "./judge";
import { threateningCells, winningCells } from "./tactics";
import { ThreatSearch } from "./threat-search";

/** The nodes allowed for one move of the expert, or one question from the coach. */
export const NODE_BUDGET = 5000;

/** Setting up a search costs about as much as this many of its nodes. */
const NODES_PER_QUESTION = 10;

/** What a line is worth to the mover, by the marks already on it. A single threat scores badly, since it is blocked and spoils the line. */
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
    if (!this.danger(position)) {
      // A threat of our own can still lose, by forcing the very reply that the opponent needs.
      const threats = threateningCells(position, position.next);
      const sound = (cell: number): boolean => !threats.includes(cell) || this.survival(position, cell) === SAFE;
      const safe = strongest(position, freeCells(position)).filter(sound);
      if (safe.length > 0) return safe;
    }
    return [this.bestDefence(position).cell];
  }

  forcingWin(position: Position): number[] | null {
    return this.search.findWin(position, position.next);
  }

  resultOf(position: Position, cell: number): CellValue {
    const after = place(position, cell);
    const winner = winnerOf(after);
    if (winner) return winner === "draw" ? "draw" : "win";
    const [reply, secondThreat] = winningCells(after, position.next);
    const keepsAttacking = reply !== undefined && winningCells(after, after.next).length === 0;
    if (keepsAttacking && (secondThreat !== undefined || this.forcingWin(place(after, reply)))) return "win";
    return this.survival(position, cell) < UNPROVEN ? "loss" : "unknown";
  }

  /** A threat only puts a danger off, so it is safe only if some move after the forced reply is. */
  survival(position: Position, cell: number): number {
    const after = place(position, cell);
    if (winnerOf(after)) return SAFE;
    if (winningCells(after, after.next).length > 0) return 1;
    const loss = this.forcingWin(after);
    // Two moves follow the fork.
    if (loss) return loss.length + 2;
    this.search.nodesLeft -= NODES_PER_QUESTION;
    if (this.search.nodesLeft <= 0) return UNPROVEN;

    const [reply, secondThreat] = winningCells(after, position.next);
    if (reply === undefined || secondThreat !== undefined) return SAFE;
    const forced = place(after, reply);
    if (winnerOf(forced) || this.forcingWin(forced)) return SAFE;
    const { survival } = this.bestDefence(forced);
    return survival < UNPROVEN ? survival + 2 : survival;
  }

  private bestDefence(position: Position): { cell: number; survival: number } {
    let best = { cell: 0, survival: 0 };
    for (const cell of this.defences(position)) {
      const survival = this.survival(position, cell);
      if (survival > best.survival) best = { cell, survival };
      if (survival >= UNPROVEN) break;
    }
    return best;
  }

  /** How the opponent would win if it were their move. */
  private danger(position: Position): number[] | null {
    return this.search.findWin(position, otherMark(position.next));
  }

  /** Cells on the opponent's winning path first. Our own threats come last: most only put the danger off. */
  defences(position: Position): number[] {
    const wins = winningCells(position, position.next);
    const forced = wins.length > 0 ? wins : winningCells(position, otherMark(position.next));
    if (forced.length > 0) return forced;
    const danger = this.danger(position) ?? [];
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
