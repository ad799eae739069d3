import {
  freeCells,
  type Mark,
  otherMark,
  type Position,
  place,
  positionAfter,
  winnerOf,
} from "../../src/engine/board/board";
import { finish } from "../../src/engine/computation";
import { allBest, range, sum } from "../../src/engine/numbers";
import { pick, seededRandom } from "../../src/engine/random";
import { CANDIDATES } from "../../src/engine/tictactoe/bot";
import { advise } from "../../src/engine/tictactoe/coach";
import { CubeJudge } from "../../src/engine/tictactoe/cube-judge";
import { SHAPES } from "../../src/engine/tictactoe/rules";
import { winningCells } from "../../src/engine/tictactoe/tactics";
import { ThreatSearch } from "../../src/engine/tictactoe/threat-search";
import { heading, percentile, report } from "./report";

type Player = (position: Position) => number[];

const GAMES = 400;
const random = seededRandom("cube bench");

/** Looks one move ahead: it wins, blocks, or takes the cell whose open lines hold the most marks. */
const lineCounter: Player = (position) => {
  const { shape, board, next } = position;
  const worth = (line: readonly number[]): number => {
    const [own, theirs] = [next, otherMark(next)].map((mark) => line.filter((cell) => board[cell] === mark).length);
    if (own > 0 && theirs > 0) return 0;
    return theirs > 0 ? [0, 3, 9, 1000][theirs] : [1, 4, 16, 10_000][own];
  };
  return allBest(freeCells(position), (cell) => sum(shape.linesThrough[cell].map((line) => worth(shape.lines[line]))));
};

/** Every position of one game, the last included. */
function play(players: Record<Mark, Player>, start = positionAfter(SHAPES.cube, [])): Position[] {
  const positions = [start];
  for (let position = start; !winnerOf(position); ) {
    position = place(position, pick(players[position.next](position), random));
    positions.push(position);
  }
  return positions;
}

function expertAs(mark: Mark, opponent: Player): Record<Mark, Player> {
  return mark === "X" ? { X: CANDIDATES.expert, O: opponent } : { X: opponent, O: CANDIDATES.expert };
}

/** Follows the expert from a won position: each move must be a threat, until it has a line. */
function carriesThrough(start: Position): boolean {
  const positions = play(expertAs(start.next, CANDIDATES.casual), start);
  const defending = positions.slice(0, -1).filter(({ next }) => next !== start.next);
  return (
    winnerOf(positions[positions.length - 1]) === start.next &&
    defending.every((position) => winningCells(position, start.next).length > 0)
  );
}

function p99(positions: Position[], work: (position: Position) => unknown): number {
  const times = positions.map((position) => {
    const start = performance.now();
    work(position);
    return performance.now() - start;
  });
  return percentile(times, 0.99);
}

export function measureCube(): void {
  heading(`Cube expert: ${GAMES} games against each opponent, half on each side`);
  const played: Position[] = [];
  for (const [name, opponent] of [
    ["casual", CANDIDATES.casual],
    ["a line counter", lineCounter],
  ] as const) {
    const wins = range(GAMES).filter((game) => {
      const mark = game % 2 === 0 ? "X" : "O";
      const positions = play(expertAs(mark, opponent));
      played.push(...positions);
      return winnerOf(positions[positions.length - 1]) === mark;
    });
    report(`wins against ${name}`, (100 * wins.length) / GAMES, "%");
  }

  // Games between weaker players leave fuller boards, where the search is hardest.
  for (const _ of range(GAMES / 4))
    played.push(...play({ X: CANDIDATES.casual, O: CANDIDATES.casual }), ...play({ X: lineCounter, O: lineCounter }));
  const open = played.filter((position) => !winnerOf(position));
  const won = open.filter(
    (position) => (new ThreatSearch(Number.POSITIVE_INFINITY).findWin(position, position.next)?.length ?? 0) > 1,
  );
  const share = (test: (position: Position) => unknown): number => (100 * won.filter(test).length) / won.length;

  heading(`Cube expert: ${open.length} positions from play, ${won.length} with a forcing win of more than one threat`);
  report(
    "forcing wins found",
    share((position) => new CubeJudge().forcingWin(position)),
    "%",
  );
  report("forcing wins carried through", share(carriesThrough), "%");
  report("a move, p99", p99(open, CANDIDATES.expert), " ms");
  report(
    "a hint, p99",
    p99(
      open.filter((_, index) => index % 10 === 0),
      (position) => finish(advise(position)),
    ),
    " ms",
  );
}
