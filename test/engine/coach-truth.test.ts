import { describe, expect, test } from "vitest";
import { otherMark, place, positionAfter, winnerOf } from "../../src/engine/board/board";
import { finish } from "../../src/engine/computation";
import { range } from "../../src/engine/numbers";
import { pick, seededRandom } from "../../src/engine/random";
import { CANDIDATES } from "../../src/engine/tictactoe/bot";
import { advise, findMistake } from "../../src/engine/tictactoe/coach";
import { SHAPES } from "../../src/engine/tictactoe/rules";
import { after, movesOf } from "./helpers";

// The coach against searches that share nothing with its own but the lines of the board.

const put = (board, cell, mark) => board.slice(0, cell) + mark + board.slice(cell + 1);
const free = (board) => range(board.length).filter((cell) => board[cell] === ".");

function gaps({ lines }, board, mark, missing) {
  return lines.flatMap((line) => {
    const empty = line.filter((cell) => board[cell] === ".");
    return empty.length === missing && line.every((cell) => board[cell] === mark || board[cell] === ".") ? empty : [];
  });
}

function remembering(compute) {
  const known = new Map();
  return (...inputs) => {
    const key = inputs.join();
    if (!known.has(key)) known.set(key, compute(...inputs));
    return known.get(key);
  };
}

test("in every 3 x 3 position the advice is best, and its reason is true", () => {
  const { classic } = SHAPES;
  const hasLine = (board, mark) => classic.lines.some((line) => line.every((cell) => board[cell] === mark));
  const threats = (board, mark) => new Set(gaps(classic, board, mark, 1));
  /** For the mover: above 0 wins and below 0 loses, further from 0 the sooner it does. */
  const scoreOf = remembering((board, cell, mark) => {
    const next = put(board, cell, mark);
    if (hasLine(next, mark)) return 1 + free(next).length;
    return free(next).length === 0 ? 0 : -Math.max(...free(next).map((reply) => scoreOf(next, reply, otherMark(mark))));
  });
  const couldWin = remembering((board, toMove, mark) =>
    hasLine(board, otherMark(toMove))
      ? toMove !== mark
      : free(board).some((cell) => couldWin(put(board, cell, toMove), otherMark(toMove), mark)),
  );

  const seen = new Set();
  function check(position) {
    const { board, next: mark } = position;
    if (seen.has(board) || winnerOf(position)) return;
    seen.add(board);
    const { best, motive } = finish(advise(position));
    const [cell, rival] = [best[0], otherMark(mark)];
    const [score, top] = [
      scoreOf(board, cell, mark),
      Math.max(...free(board).map((other) => scoreOf(board, other, mark))),
    ];
    const next = put(board, cell, mark);
    const isTrue = {
      wins: hasLine(next, mark),
      forks: score > 0 && threats(next, mark).size > 1,
      forces: score > 0,
      blocks: score >= 0 && threats(board, rival).has(cell),
      stopsFork: score === 0 && free(board).some((other) => threats(put(board, other, rival), rival).size > 1),
      holds: score === 0 && couldWin(next, rival, mark),
      draws: score === 0 && !couldWin(next, rival, mark),
      delays: score < 0 && threats(board, rival).has(cell),
      resists: score < 0 && threats(board, rival).size === 0,
    };
    const isBest = best.every((each) =>
      top > 0 ? scoreOf(board, each, mark) > 0 : scoreOf(board, each, mark) === top,
    );
    expect([board, motive, isTrue[motive], isBest]).toEqual([board, motive, true, true]);
    for (const other of free(board)) check(place(position, other));
  }
  check(after(""));
  expect(seen.size).toBe(4520);
});

describe("on the cube", () => {
  const { cube } = SHAPES;
  const threats = (board, mark) => [...new Set(gaps(cube, board, mark, 1))];

  const winsByThreats = remembering((board, mark) => {
    if (threats(board, mark).length > 0) return true;
    const against = threats(board, otherMark(mark));
    if (against.length > 1) return false;
    return (against.length > 0 ? against : gaps(cube, board, mark, 2)).some((cell) => {
      const next = put(board, cell, mark);
      const [reply, second] = threats(next, mark);
      return reply !== undefined && (second !== undefined || winsByThreats(put(next, reply, otherMark(mark)), mark));
    });
  });

  const survives = remembering((board, cell, mark) => {
    const next = put(board, cell, mark);
    if (winsByThreats(next, otherMark(mark))) return false;
    const [reply, second] = threats(next, mark);
    if (reply === undefined || second !== undefined) return true;
    const forced = put(next, reply, otherMark(mark));
    return free(forced).some((again) => survives(forced, again, mark));
  });

  function checkLostGame(moves) {
    const { ply, wouldHaveHeld } = finish(findMistake(cube, moves));
    const { board, next } = positionAfter(cube, moves.slice(0, ply));
    expect(next).not.toBe(winnerOf(positionAfter(cube, moves)));
    expect(survives(board, moves[ply], next)).toBe(false);
    for (const cell of wouldHaveHeld.slice(0, 2)) expect(survives(board, cell, next)).toBe(true);
  }

  test.each([
    "231,033,312,303,132,003,223,300,232,013,023,301,302,103,203,102,201,100,101,200,000,211,122,233,222,112,310,121,031,130",
    "222,000,302,303,130,330,131,033,020,121,231,011,022,312,321,101,202,110,220,123,213,212,030,012,112,010,013,310,210,313,111,311",
  ])("a known lost game names a move that lost, and calls safe only what is (%#)", (list) => {
    checkLostGame(movesOf(list, "cube"));
  });

  test.each(range(12))("so does seeded game %i", (seed) => {
    const random = seededRandom(`lost ${seed}`);
    const levels = seed % 2 === 0 ? ["casual", "expert"] : ["expert", "casual"];
    const moves = [];
    while (!winnerOf(positionAfter(cube, moves)))
      moves.push(pick(CANDIDATES[levels[moves.length % 2]](positionAfter(cube, moves)), random));
    checkLostGame(moves);
  });
});
