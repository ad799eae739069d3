import { range } from "../numbers";
import { seededRandom } from "../random";
import { chanceOfTaking, evaluate } from "./evaluation";
import { boardOf, type Grid } from "./grid";

const WIN = 1000;
const MAX_DEPTH = 81;
/** The width of a window that only asks whether a move is better. */
const NARROW = 1e-6;
const TABLE_SIZE = 1 << 16;
const keyRandom = seededRandom("ultimate");
const KEYS = Int32Array.from(range(2 * 81), () => keyRandom() * 2 ** 32);

/** More than any count in the history. */
const TIER = 1 << 20;

/** The later a move is tried, the less likely it is to be best, and the shallower its quick search. */
function reductionFor(tried: number, depth: number): number {
  if (depth < 3) return 0;
  return tried >= 3 && depth > 3 ? 2 : 1;
}

/** Alpha-beta, deepened until its nodes run out. Scores are for the side to move. */
export class Search {
  private readonly chances = new Float32Array(18);
  /** The moves of every position on the current path, one list after another, and how early to try each. */
  private readonly moves = new Int32Array((81 * 82) / 2);
  private readonly priorities = new Int32Array((81 * 82) / 2);
  /** By a position's key, its best move in the last pass. A clash only spoils the order of moves. */
  private readonly bestMoves = new Int8Array(TABLE_SIZE).fill(-1);
  /** By side and move, how often it has refuted another. */
  private readonly history = new Int32Array(2 * 81);
  private key = 0;

  constructor(
    private readonly grid: Grid,
    private nodesLeft: number,
  ) {
    for (const board of range(9)) this.weighBoard(board);
  }

  /** `bonus` is added to each move's score, to vary the play. */
  bestMove(bonus: (move: number) => number, maxDepth = MAX_DEPTH): number {
    const choices = this.grid.legalMoves().map((move) => ({ move, bonus: bonus(move) }));
    for (let depth = 1; depth <= maxDepth && choices.length > 1; depth++) {
      let best = -Infinity;
      for (const [index, choice] of [...choices].entries()) {
        const score =
          choice.bonus + this.scoreMove(choice.move, index === 0 ? 0 : 1, depth, best - choice.bonus, Infinity, 0);
        if (this.nodesLeft <= 0) return choices[0].move;
        if (score <= best) continue;
        best = score;
        choices.unshift(...choices.splice(index, 1));
      }
      if (Math.abs(best) > WIN / 2) break;
    }
    return choices[0].move;
  }

  /** `tried` moves have come before this one, and the lists are free from `start`. */
  private scoreMove(move: number, tried: number, depth: number, alpha: number, beta: number, start: number): number {
    const { grid } = this;
    const { sentTo, side } = grid;
    const takes = grid.takesBoard(move);
    grid.play(move);
    this.weighBoard(boardOf(move));
    this.key ^= KEYS[81 * side + move];
    this.nodesLeft--;
    // After the first move, a quick search asks only whether this one is better. If it seems so, a full one follows.
    const reduction = takes ? 0 : reductionFor(tried, depth);
    const isQuick = tried > 0 && depth > 1;
    let score = isQuick ? -this.scorePosition(depth - 1 - reduction, -alpha - NARROW, -alpha, start) : Infinity;
    const isSettled = isQuick && (score <= alpha || (reduction === 0 && score >= beta));
    if (!isSettled) score = -this.scorePosition(depth - 1, -beta, -alpha, start);
    this.key ^= KEYS[81 * side + move];
    grid.takeBack(move, sentTo);
    this.weighBoard(boardOf(move));
    return score;
  }

  private scorePosition(depth: number, atLeast: number, beta: number, start: number): number {
    const { grid, moves } = this;
    // With more depth left, the loss came sooner.
    if (grid.isWon) return -WIN - depth;
    if (grid.isOver) return 0;
    if (depth <= 0 || this.nodesLeft <= 0) return evaluate(grid, this.chances);

    const slot = (this.key + 7919 * grid.sentTo) & (TABLE_SIZE - 1);
    const end = grid.listMoves(moves, start);
    for (let index = start; index < end; index++)
      this.priorities[index] = this.priorityOf(moves[index], this.bestMoves[slot]);
    let best = -Infinity;
    let alpha = atLeast;
    for (let index = start; index < end && alpha < beta; index++) {
      const move = this.takeNextMove(index, end);
      const score = this.scoreMove(move, index - start, depth, alpha, beta, end);
      if (score > best) best = score;
      if (score <= alpha) continue;
      alpha = score;
      this.bestMoves[slot] = move;
      this.history[81 * grid.side + move] += depth * depth;
    }
    return best;
  }

  /** The last pass's best first, then moves that take a board, and last those that give a free choice. */
  private priorityOf(move: number, bestBefore: number): number {
    const { grid } = this;
    if (move === bestBefore) return 4 * TIER;
    const givesFreeChoice = (grid.closed >> (move % 9)) & 1;
    return TIER * (Number(grid.takesBoard(move)) - 2 * givesFreeChoice) + this.history[81 * grid.side + move];
  }

  /** Most lists are cut off early, so they are not sorted in advance. */
  private takeNextMove(from: number, end: number): number {
    const { moves, priorities } = this;
    let top = from;
    for (let index = from + 1; index < end; index++) if (priorities[index] > priorities[top]) top = index;
    const move = moves[top];
    moves[top] = moves[from];
    priorities[top] = priorities[from];
    return move;
  }

  private weighBoard(board: number): void {
    const { marks } = this.grid;
    this.chances[board] = chanceOfTaking(marks[board], marks[9 + board]);
    this.chances[9 + board] = chanceOfTaking(marks[9 + board], marks[board]);
  }
}
