import { expect, test } from "vitest";
import { range } from "../../src/engine/numbers";
import { pick, seededRandom } from "../../src/engine/random";
import { chooseMove } from "../../src/engine/ultimate/bot";
import { Grid } from "../../src/engine/ultimate/grid";
import { positionAfter } from "../../src/engine/ultimate/rules";

function countSequences(grid, length) {
  const { sentTo } = grid;
  if (length === 1) return grid.legalMoves().length;
  let count = 0;
  for (const move of grid.legalMoves()) {
    grid.play(move);
    count += countSequences(grid, length - 1);
    grid.takeBack(move, sentTo);
  }
  return count;
}

test("the sequences of legal moves are the known numbers", () => {
  expect(range(6).map((index) => countSequences(new Grid(), index + 1))).toEqual([
    81, 720, 6336, 55_080, 473_256, 4_020_960,
  ]);
});

test("a full board is closed, and being sent there gives a free choice", () => {
  const drawnFirstBoard = [0, 1, 2, 4, 3, 5, 7, 6, 8];
  expect(positionAfter([...drawnFirstBoard, 72])).toMatchObject({
    boards: "-........",
    playIn: [1, 2, 3, 4, 5, 6, 7, 8],
  });
});

test("late in a game, the expert wins at once if it can, and otherwise allows no win at once if it need not", () => {
  const random = seededRandom("endings");
  const winsIn = (moves) => new Grid(moves).legalMoves().filter((move) => new Grid([...moves, move]).isWon);
  for (const _ of range(20)) {
    const moves = [];
    while (winsIn(moves).length === 0 && !new Grid(moves).isOver)
      moves.push(pick(new Grid(moves).legalMoves(), random));
    if (new Grid(moves).isOver) continue;
    expect(winsIn(moves)).toContain(chooseMove("expert", moves, random));
    moves.pop();
    const safe = new Grid(moves).legalMoves().filter((move) => winsIn([...moves, move]).length === 0);
    if (safe.length > 0) expect(safe).toContain(chooseMove("expert", moves, random));
  }
});

test("the expert varies its openings", () => {
  const random = seededRandom("openings");
  expect(new Set(range(20).map(() => chooseMove("expert", [], random))).size).toBeGreaterThan(3);
});
