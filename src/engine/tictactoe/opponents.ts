import { freeCells, otherMark, type Position } from "../board/board";
import { openingAt } from "../board/rules";
import { LEVELS } from "../game";
import type { BuiltIn, Opponents } from "../programming";
import { EVERY_REPLY } from "../programming";
import { pick } from "../random";
import { CANDIDATES } from "./bot";
import type { TicTacToe } from "./game";
import { positionOf } from "./rules";
import { threateningCells, winningCells } from "./tactics";

type Rule = (position: Position) => number[];

/** Picks at random among the cells of the first rule that has any, or else among all. */
function builtIn(...rules: Rule[]): BuiltIn<TicTacToe> {
  return (random) => (view) => {
    const choices = [...rules, freeCells].map((rule) => rule(positionOf(view)));
    return pick(choices.find((cells) => cells.length > 0) ?? [], random);
  };
}

const wins: Rule = (position) => winningCells(position, position.next);
const blocks: Rule = (position) => winningCells(position, otherMark(position.next));
const threatens: Rule = (position) => threateningCells(position, position.next);
const topRow: Rule = (position) => freeCells(position).filter((cell) => cell < 3);
const topEdge: Rule = (position) => freeCells(position).filter((cell) => cell === 1);
const corners: Rule = (position) => freeCells(position).filter((cell) => openingAt(position.shape, cell) === "corner");
const firstFree: Rule = (position) => freeCells(position).slice(0, 1);
const dozes: Rule = (position) =>
  freeCells(position).filter((cell) => ![...wins(position), ...blocks(position)].includes(cell));

export const ticTacToeOpponents: Opponents<TicTacToe> = {
  builtIns: {
    random: builtIn(CANDIDATES.random),
    casual: builtIn(CANDIDATES.casual),
    expert: builtIn(CANDIDATES.expert),
    // Each of these is beaten by one more idea than the one before.
    sleepy: builtIn(dozes),
    "top-row": builtIn(wins, topRow, firstFree),
    racer: builtIn(wins, threatens),
    corners: builtIn(wins, corners),
    wall: builtIn(blocks, topEdge, topRow),
  },
  field: LEVELS,
  ladder: ["sleepy", "top-row", "racer", "corners", "wall", EVERY_REPLY, "casual", "expert"],
};
