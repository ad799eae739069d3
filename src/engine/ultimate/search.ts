import { range } from "../numbers";
import { seededRandom } from "../random";
import { chancesIn, evaluate, updateChances } from "./evaluation";
import { boardOf, type Grid } from "./grid";

// Scores and keys are small whole numbers, which V8 passes between calls without allocating. `0 - score`
// keeps them so, where `-score` could give -0.
const WIN = 1_000_000;
const UNBOUNDED = 2 * WIN;

const MAX_DEPTH = 81;
const TABLE_SIZE = 1 << 16;
const keyRandom = seededRandom("ultimate");
const KEYS = Int32Array.from(range(2 * 81), () => keyRandom() * TABLE_SIZE);

/** A priority above any count in the history. */
const TIER = 1 << 20;

/** The later a move is tried, the less likely it is to be best, and the shallower its quick search. */
function reductionFor(tried: number, depth: number): number {
  if (depth < 3) return 0;
  return tried >= 3 && depth > 3 ? 2 : 1;
}

/** Alpha-beta, deepened until its nodes run out. Scores are for the side to move. */
export class Search {
  private readonly chances: Float32Array;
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
    this.chances = chancesIn(grid);
  }

  /** `bonus` is added to each move's score, to vary the play. */
  bestMove(bonus: (move: number) => number, maxDepth = MAX_DEPTH): number {
    const choices = this.grid.legalMoves().map((move) => ({ move, bonus: bonus(move) }));
    for (let depth = 1; depth <= maxDepth && choices.length > 1; depth++) {
      let best = -UNBOUNDED;
      for (const [index, choice] of [...choices].entries()) {
        const score =
          choice.bonus + this.scoreMove(choice.move, index === 0 ? 0 : 1, depth, best - choice.bonus, UNBOUNDED, 0);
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
    const board = boardOf(move);
    const chanceOfX = this.chances[board];
    const chanceOfO = this.chances[9 + board];
    grid.play(move);
    updateChances(this.chances, grid, board);
    this.key ^= KEYS[81 * side + move];
    this.nodesLeft--;
    // The sooner a win comes, the more depth is left.
    let score = grid.isWon ? WIN + depth : 0;
    if (!grid.isOver) {
      const isLeaf = depth === 1 || this.nodesLeft <= 0;
      score = isLeaf
        ? 0 - evaluate(grid, this.chances)
        : this.scoreReplies(tried, takes ? 0 : reductionFor(tried, depth), depth - 1, alpha, beta, start);
    }
    this.key ^= KEYS[81 * side + move];
    grid.takeBack(move, sentTo);
    this.chances[board] = chanceOfX;
    this.chances[9 + board] = chanceOfO;
    return score;
  }

  /** After the first move, a quick search asks only whether this one is better. If it seems so, a full one follows. */
  private scoreReplies(
    tried: number,
    reduction: number,
    depth: number,
    alpha: number,
    beta: number,
    start: number,
  ): number {
    if (tried > 0) {
      const score = 0 - this.scorePosition(depth - reduction, -1 - alpha, 0 - alpha, start);
      if (score <= alpha || (reduction === 0 && score >= beta)) return score;
    }
    return 0 - this.scorePosition(depth, 0 - beta, 0 - alpha, start);
  }

  private scorePosition(depth: number, atLeast: number, beta: number, start: number): number {
    const { grid, moves } = this;
    const slot = (this.key + 7919 * grid.sentTo) & (TABLE_SIZE - 1);
    const end = grid.listMoves(moves, start);
    for (let index = start; index < end; index++)
      this.priorities[index] = this.priorityOf(moves[index], this.bestMoves[slot]);
    let best = -UNBOUNDED;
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

  /** Orders moves: the last pass's best, then those that take a board, and last those that give a free choice. */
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
}
