import { allBest } from "../../src/engine/numbers";
import { pick, type Random } from "../../src/engine/random";
import { Grid } from "../../src/engine/ultimate/grid";

// The yardstick for the ultimate expert: Monte Carlo tree search with UCB1, one new node and one random playout a step.

const EXPLORATION = Math.SQRT2;

interface TreeNode {
  move: number;
  visits: number;
  /** The points of the side that made the move: 1 for a win, and a half for a draw. */
  points: number;
  children: TreeNode[];
  untried?: number[];
}

const list = new Int32Array(81);

function mostPromising({ children, visits }: TreeNode): TreeNode {
  const logVisits = Math.log(visits);
  let best = children[0];
  let bestBound = -1;
  for (const child of children) {
    const bound = child.points / child.visits + EXPLORATION * Math.sqrt(logVisits / child.visits);
    if (bound <= bestBound) continue;
    best = child;
    bestBound = bound;
  }
  return best;
}

/** Plays to the end at random, and returns the points of the side that had just moved. */
function playOut(grid: Grid, random: Random): number {
  const { side } = grid;
  while (!grid.isOver) grid.play(list[Math.floor(random() * grid.listMoves(list, 0))]);
  return grid.isWon ? Number(grid.side === side) : 0.5;
}

function explore(node: TreeNode, grid: Grid, random: Random): number {
  let points: number;
  if (node.visits === 0 || grid.isOver) points = playOut(grid, random);
  else {
    node.untried ??= grid.legalMoves();
    const [move] = node.untried.splice(Math.floor(random() * node.untried.length), 1);
    const child = move === undefined ? mostPromising(node) : { move, visits: 0, points: 0, children: [] };
    if (move !== undefined) node.children.push(child);
    grid.play(child.move);
    points = 1 - explore(child, grid, random);
  }
  node.visits++;
  node.points += points;
  return points;
}

export function uctMove(moves: readonly number[], playouts: number, random: Random): number {
  const start = new Grid(moves);
  const grid = new Grid();
  const root: TreeNode = { move: -1, visits: 1, points: 0, children: [] };
  while (root.visits <= playouts) {
    grid.marks.set(start.marks);
    grid.taken.set(start.taken);
    grid.closed = start.closed;
    grid.side = start.side;
    grid.sentTo = start.sentTo;
    explore(root, grid, random);
  }
  return pick(
    allBest(root.children, ({ visits }) => visits),
    random,
  ).move;
}
