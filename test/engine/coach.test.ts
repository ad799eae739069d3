import { expect, test } from "vitest";
import { finish } from "../../src/engine/computation";
import { advise, analyse, findMistake } from "../../src/engine/tictactoe/coach";
import { SHAPES } from "../../src/engine/tictactoe/rules";
import { after, movesOf } from "./helpers";

test.each([
  ["00,10,01,11", "wins"],
  ["00,11,01", "blocks"],
  ["00,01,11,22", "forks"],
  ["00,11,22", "stopsFork"],
  ["", "holds"],
  ["00,01,11", "delays"],
  ["00,01,20", "delays"],
])("after %j the best move %s", (moves, motive) => {
  expect(finish(advise(after(moves))).motive).toBe(motive);
});

test("only the centre holds against a corner", () => {
  const { results } = finish(analyse(after("00")));
  expect([...results].filter(([, result]) => result !== "loss")).toEqual([[4, "draw"]]);
});

test.each([
  ["00,01,11,22,20,10,02", { ply: 1, wouldHaveHeld: [4], wouldHaveWon: [] }],
  ["00,11,22,02,20,10,21", { ply: 3, wouldHaveHeld: [1, 3, 5, 7], wouldHaveWon: [] }],
  ["00,11,01,22,02", { ply: 3, wouldHaveHeld: [2], wouldHaveWon: [] }],
  ["00,11,22,01,21,20,02,12,10", null],
  ["", null],
])("the move that lost %j is %j", (moves, mistake) => {
  expect(finish(findMistake(SHAPES.classic, movesOf(moves)))).toEqual(mistake);
});

test("on the cube, a missed block is the move that lost", () => {
  const moves = movesOf("000,001,111,132,222,210,333", "cube");
  expect(finish(findMistake(SHAPES.cube, moves))).toEqual({ ply: 5, wouldHaveHeld: [63], wouldHaveWon: [] });
});

test("on the cube, a forced win is a short one, and no move is said to hold out longest", () => {
  const adviceAfter = (moves) => finish(advise(after(moves, "cube")));
  expect(adviceAfter("030,333,000,300,003,001,033,011,330,322,311,123").forcingWin.length).toBeLessThanOrEqual(11);
  expect(adviceAfter("121,030,221,021,003,322,222").motive).toBe("lost");
});
