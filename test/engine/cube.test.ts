import { expect, test } from "vitest";
import { freeCells, place, winnerOf } from "../../src/engine/board/board";
import { finish } from "../../src/engine/computation";
import { pick, seededRandom } from "../../src/engine/random";
import { CANDIDATES } from "../../src/engine/tictactoe/bot";
import { analyse } from "../../src/engine/tictactoe/coach";
import { winningCells } from "../../src/engine/tictactoe/tactics";
import { ThreatSearch } from "../../src/engine/tictactoe/threat-search";
import { after, movesOf } from "./helpers";

const THREE_CORNERS = "000,100,003,201,033,312";

/** Every position of some seeded games. */
function* positionsFromPlay(levels, games) {
  const random = seededRandom("cube tests");
  for (let game = 0; game < games; game++) {
    for (let position = after("", "cube"); !winnerOf(position); ) {
      yield position;
      position = place(position, pick(CANDIDATES[levels[position.next]](position), random));
    }
  }
}

test("the expert takes a win across the layers, and blocks one", () => {
  expect(CANDIDATES.expert(after("000,001,111,002,222,010", "cube"))).toEqual(movesOf("333", "cube"));
  expect(CANDIDATES.expert(after("000,001,111,002,222", "cube"))).toEqual(movesOf("333", "cube"));
});

test("every win that the search reports is forced at each step, and ends in a line or a fork", () => {
  let wins = 0;
  for (const start of positionsFromPlay({ X: "casual", O: "casual" }, 15)) {
    const line = new ThreatSearch(2000).findWin(start, start.next);
    if (!line) continue;
    wins++;
    let position = start;
    line.forEach((cell, step) => {
      expect(freeCells(position)).toContain(cell);
      if (step % 2 === 1) {
        expect(winningCells(position, position.next)).toEqual([]);
        expect(winningCells(position, start.next)).toEqual([cell]);
      }
      position = place(position, cell);
    });
    const isFork = winningCells(position, start.next).length > 1 && winningCells(position, position.next).length === 0;
    expect(winnerOf(position) === start.next || isFork).toBe(true);
  }
  expect(wins).toBeGreaterThan(50);
});

test("the expert carries a forced win through against its own best defence", () => {
  let position = after(THREE_CORNERS, "cube");
  while (!winnerOf(position)) position = place(position, CANDIDATES.expert(position)[0]);
  expect(winnerOf(position)).toBe("X");
});

test("the expert keeps clear of a forced win that most moves would allow", () => {
  const position = after("000,100,003,201,033", "cube");
  const allowsWin = (cell) => new ThreatSearch(1e6).findWin(place(position, cell), "X") !== null;
  expect(freeCells(position).filter(allowsWin).length).toBeGreaterThan(40);
  expect(CANDIDATES.expert(position).map(allowsWin)).toEqual([false]);
});

test("a search with no nodes left claims nothing", () => {
  expect(new ThreatSearch(0).findWin(after(THREE_CORNERS, "cube"), "X")).toBeNull();
});

test("the coach says unknown without a proof, and shows the wins that it proves", () => {
  expect(new Set(finish(analyse(after("", "cube"))).results.values())).toEqual(new Set(["unknown"]));
  const { advice, results } = finish(analyse(after(THREE_CORNERS, "cube")));
  expect(results.get(advice.best[0])).toBe("win");
  expect(advice.forcingWin[0]).toBe(advice.best[0]);
  expect(results.size).toBe(58);
});

test("the coach never contradicts itself about the expert's move", () => {
  for (const position of positionsFromPlay({ X: "casual", O: "casual" }, 3)) {
    const { advice, results } = finish(analyse(position));
    const isWin = ["wins", "forks", "forces"].includes(advice.motive);
    if (isWin) expect(results.get(advice.best[0])).toBe("win");
    if ([...results.values()].includes("win")) expect(results.get(advice.best[0])).toBe("win");
  }
});
