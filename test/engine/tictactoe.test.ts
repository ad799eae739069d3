import { describe, expect, test } from "vitest";
import { completedLines, freeCells, place, winnerOf } from "../../src/engine/board/board";
import { CANDIDATES } from "../../src/engine/tictactoe/bot";
import { ticTacToe } from "../../src/engine/tictactoe/game";
import { positionOf, SHAPES } from "../../src/engine/tictactoe/rules";
import { winningCells } from "../../src/engine/tictactoe/tactics";
import { after } from "./helpers";

/** Folds the whole game tree, visiting each position once. */
function foldTree(atEnd, combine) {
  const known = new Map();
  const visit = (position) => {
    if (!known.has(position.board)) {
      const winner = winnerOf(position);
      known.set(position.board, winner ? atEnd(winner) : combine(position, (cell) => visit(place(position, cell))));
    }
    return known.get(position.board);
  };
  return visit(after(""));
}

const mean = (values) => values.reduce((total, value) => total + value) / values.length;

/** The exact chance of an ending, when each side picks evenly among its level's moves. */
const chanceOf = (ending, levels) =>
  foldTree(
    (winner) => Number(winner === ending),
    (position, child) => mean(CANDIDATES[levels[position.next]](position).map(child)),
  );

describe("the rules", () => {
  test("give the published counts of games and positions", () => {
    const endings = new Map();
    const games = new Map();
    const count = (state) => {
      const { board } = positionOf(state);
      if (games.has(board)) return games.get(board);
      const total = { 0: 0, 1: 0, tie: 0 };
      const outcome = ticTacToe.outcome(state);
      if (outcome !== null) {
        total[outcome] = 1;
        endings.set(board, outcome);
      }
      for (const move of outcome === null ? freeCells(positionOf(state)) : []) {
        const below = count(ticTacToe.apply(state, ticTacToe.toMove(state)[0], move).state);
        for (const key of Object.keys(total)) total[key] += below[key];
      }
      games.set(board, total);
      return total;
    };
    expect(count(ticTacToe.start({ variant: "classic", first: "me" }, null))).toEqual({
      0: 131_184,
      1: 77_904,
      tie: 46_080,
    });
    expect(games.size).toBe(5478);
    expect([0, 1, "tie"].map((outcome) => [...endings.values()].filter((end) => end === outcome).length)).toEqual([
      626, 316, 16,
    ]);
  });

  test.each([
    ["X", 737 / 1260],
    ["O", 121 / 420],
    ["draw", 8 / 63],
  ])("give %s its known chance in random play", (ending, chance) => {
    expect(chanceOf(ending, { X: "random", O: "random" })).toBeCloseTo(chance, 12);
  });

  test("let one mark complete two lines", () => {
    expect(completedLines(after("01,11,02,12,10,21,20,22,00"))).toEqual([
      [0, 1, 2],
      [0, 3, 6],
    ]);
  });

  test("give the cube 76 lines, with 16 cells on seven and 48 on four", () => {
    const { lines, linesThrough } = SHAPES.cube;
    expect(new Set(lines.map(String)).size).toBe(76);
    expect([7, 4].map((count) => linesThrough.filter((through) => through.length === count).length)).toEqual([16, 48]);
  });
});

describe("the expert", () => {
  test.each([
    ["X", "O", 191 / 192],
    ["O", "X", 866 / 945],
  ])("as %s never loses, and wins as often as that allows, whichever tied move it picks", (mark, other, chance) => {
    const levels = { [mark]: "expert", [other]: "random" };
    expect(chanceOf(other, levels)).toBe(0);
    for (const pickAmongTies of [Math.min, Math.max]) {
      const wins = foldTree(
        (winner) => Number(winner === mark),
        (position, child) =>
          position.next === mark
            ? pickAmongTies(...CANDIDATES.expert(position).map(child))
            : mean(freeCells(position).map(child)),
      );
      expect(wins).toBeCloseTo(chance, 12);
    }
  });

  test("takes a win in every position that has one", () => {
    const missed = foldTree(
      () => false,
      (position, child) => {
        const wins = winningCells(position, position.next);
        const dawdles =
          wins.length > 0 &&
          CANDIDATES.expert(position).some((cell) => winnerOf(place(position, cell)) !== position.next);
        return dawdles || freeCells(position).map(child).includes(true);
      },
    );
    expect(missed).toBe(false);
  });

  test("varies its opening among the corners", () => {
    expect(CANDIDATES.expert(after(""))).toEqual([0, 2, 6, 8]);
  });

  test("takes an edge against opposite corners", () => {
    expect(CANDIDATES.expert(after("00,11,22"))).toEqual([1, 3, 5, 7]);
  });
});

describe("the casual player", () => {
  test("prefers a win to a block, and a block to anything else", () => {
    expect(CANDIDATES.casual(after("00,10,01,11"))).toEqual([2]);
    expect(CANDIDATES.casual(after("00,11,01"))).toEqual([2]);
  });

  test("does not see a fork coming, and loses to it", () => {
    expect(CANDIDATES.casual(after("00,11,22"))).toContain(2);
    const forked = after("00,11,22,02,20");
    expect(CANDIDATES.casual(forked).map((cell) => winningCells(place(forked, cell), "X"))).toEqual([[7], [3]]);
  });
});
