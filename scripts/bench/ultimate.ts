import type { Level } from "../../src/engine/game";
import { allBest, range, sum } from "../../src/engine/numbers";
import { pick, type Random, seededRandom } from "../../src/engine/random";
import { chooseMove } from "../../src/engine/ultimate/bot";
import { Grid } from "../../src/engine/ultimate/grid";
import { heading, percentile, report } from "./report";
import { uctMove } from "./uct";

type Player = (moves: number[], random: Random) => number;

const GAMES = 100;
const expertTimes: number[] = [];

function playerAt(level: Level): Player {
  return (moves, random) => {
    const start = performance.now();
    const move = chooseMove(level, moves, random);
    if (level === "expert") expertTimes.push(performance.now() - start);
    return move;
  };
}

/** Plays like a beginner: takes a board where it can, and tries not to hand one over. */
const beginner: Player = (moves, random) => {
  const worth = (move: number): number => {
    const after = new Grid([...moves, move]);
    const handsOver = after.legalMoves().some((reply) => after.takesBoard(reply));
    return after.isWon ? 9 : 2 * Number(new Grid(moves).takesBoard(move)) - Number(handsOver);
  };
  return pick(allBest(new Grid(moves).legalMoves(), worth), random);
};

/** The score in per cent, with a draw as half a win. */
function scoreOf(player: Player, opponent: Player): number {
  const points = range(GAMES).map((game) => {
    const grid = new Grid();
    const side = game % 2;
    const random = seededRandom(game);
    const moves: number[] = [];
    while (!grid.isOver) {
      const move = (grid.side === side ? player : opponent)(moves, random);
      moves.push(move);
      grid.play(move);
    }
    return grid.isWon ? Number(grid.side !== side) : 0.5;
  });
  return (100 * sum(points)) / GAMES;
}

export function measureUltimate(): void {
  heading(`Ultimate tic-tac-toe: the score over ${GAMES} games, half on each side`);
  const casual = playerAt("casual");
  const expert = playerAt("expert");
  report("casual, against random", scoreOf(casual, playerAt("random")), "%");
  report("casual, against a beginner's two rules", scoreOf(casual, beginner), "%");
  report("casual, against the expert", scoreOf(casual, expert), "%");
  for (const playouts of [30_000, 100_000]) {
    const uct: Player = (moves, random) => uctMove(moves, playouts, random);
    report(`the expert, against UCT with ${playouts} playouts`, scoreOf(expert, uct), "%");
  }
  report("the expert's move, p99", percentile(expertTimes, 0.99), " ms", `of ${expertTimes.length}`);
}
