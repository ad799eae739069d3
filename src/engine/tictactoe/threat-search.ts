import { FREE, type Mark, otherMark, type Position } from "../board/board";
import { seededRandom } from "../random";
import { SHAPES } from "./rules";

const { cells: CELLS, lines: LINES, linesThrough: LINES_THROUGH } = SHAPES.cube;

/** With these weights, the sum along a line tells how many of each mark it holds. */
const WEIGHTS: Record<Mark, number> = { X: 1, O: 5 };

const hashing = seededRandom("cube");
const makeKeys = (): number[] => CELLS.map(() => Math.floor(hashing() * 2 ** 30));
/** Zobrist keys. A collision can hide a win, but never invent one. */
const KEYS: Record<Mark, number[]> = { X: makeKeys(), O: makeKeys() };

const NO_CELL = -1;
const TWO_CELLS = -2;

function isAllowed(cell: number, mustBlock: number): boolean {
  return mustBlock === NO_CELL || cell === mustBlock;
}

/**
 * Looks for wins on the cube in which every move makes three in a line, so that every reply is forced.
 * Depth first, and bounded by a count of nodes, because a Worker's clock stands still while it computes.
 */
export class ThreatSearch {
  private readonly board = new Int8Array(CELLS.length);
  private readonly lineSums = new Int8Array(LINES.length);
  /** For each position with no win, the most threats that it was allowed. */
  private readonly deadEnds: Record<Mark, Map<number, number>> = { X: new Map(), O: new Map() };
  private key = 0;

  constructor(public nodesLeft: number) {}

  /** The attacker's moves with the forced replies between them, up to a fork or a line. Null if none is found. */
  findWin(position: Position, attacker: Mark, maxThreats = Infinity): number[] | null {
    this.load(position);
    const [win] = this.gaps(attacker, 3);
    if (win !== undefined) return [win];
    const [threat = NO_CELL, another] = new Set(this.gaps(otherMark(attacker), 3));
    return another === undefined ? this.attack(attacker, threat, maxThreats) : null;
  }

  private attack(attacker: Mark, mustBlock: number, threatsLeft: number): number[] | null {
    // Each line with two of the attacker's marks gives two neighbouring entries: a threat and its reply.
    const pairs = this.gaps(attacker, 2);
    const fork = pairs.find((cell, index) => isAllowed(cell, mustBlock) && pairs.indexOf(cell) < index);
    if (fork !== undefined) return [fork];
    if (threatsLeft === 0) return null;

    const defender = otherMark(attacker);
    for (let index = 0; index < pairs.length; index++) {
      const threat = pairs[index];
      if (!isAllowed(threat, mustBlock)) continue;
      const reply = pairs[index ^ 1];
      const nextKey = this.key ^ KEYS[attacker][threat] ^ KEYS[defender][reply];
      if ((this.deadEnds[attacker].get(nextKey) ?? -1) >= threatsLeft) continue;
      if (this.nodesLeft <= 0) return null;
      this.nodesLeft--;

      this.set(threat, attacker, 1);
      this.set(reply, defender, 1);
      const counter = this.threatThrough(reply, defender);
      const rest = counter === TWO_CELLS ? null : this.attack(attacker, counter, threatsLeft - 1);
      this.set(reply, defender, -1);
      this.set(threat, attacker, -1);

      if (rest) return [threat, reply, ...rest];
      if (this.nodesLeft > 0) this.deadEnds[attacker].set(nextKey, threatsLeft);
    }
    return null;
  }

  /** The free cells of every line that holds this many of the mark and nothing else. */
  private gaps(mark: Mark, count: number): number[] {
    const wanted = WEIGHTS[mark] * count;
    const found: number[] = [];
    for (let line = 0; line < LINES.length; line++) {
      if (this.lineSums[line] !== wanted) continue;
      for (const cell of LINES[line]) if (this.board[cell] === 0) found.push(cell);
    }
    return found;
  }

  /** The cell that the mark just placed threatens to win on. */
  private threatThrough(placed: number, mark: Mark): number {
    let threat = NO_CELL;
    for (const line of LINES_THROUGH[placed]) {
      if (this.lineSums[line] !== WEIGHTS[mark] * 3) continue;
      if (threat !== NO_CELL) return TWO_CELLS;
      for (const cell of LINES[line]) if (this.board[cell] === 0) threat = cell;
    }
    return threat;
  }

  private set(cell: number, mark: Mark, sign: 1 | -1): void {
    const change = WEIGHTS[mark] * sign;
    this.board[cell] += change;
    for (const line of LINES_THROUGH[cell]) this.lineSums[line] += change;
    this.key ^= KEYS[mark][cell];
  }

  private load({ board }: Position): void {
    this.board.fill(0);
    this.lineSums.fill(0);
    this.key = 0;
    for (const cell of CELLS) if (board[cell] !== FREE) this.set(cell, board[cell] === "X" ? "X" : "O", 1);
  }
}
