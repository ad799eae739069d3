import { freeCells } from "../board/board";
import { SEATS } from "../seats";
import { ticTacToe } from "../tictactoe/game";
import { positionOf, type TicTacToeState } from "../tictactoe/rules";
import type { Attempt, Mover } from "./match";
import { spellMoves } from "./replay";

/**
 * Searches breadth first, with the program in seat 0, as X and as O. The record is a shortest game that it loses, or
 * one that leads to its fault. It is empty if there is neither.
 */
export async function tryEveryReply(program: Mover): Promise<Attempt> {
  let states = SEATS.map((starter): TicTacToeState => ({ variant: "classic", starter, moves: [], justUndone: false }));
  while (states.length > 0) {
    const next = new Map<string, TicTacToeState>();
    for (const state of states) {
      const [seat] = ticTacToe.toMove(state);
      const own = seat === 0 ? await program(state, seat, 1 + state.starter) : null;
      if (own !== null && typeof own === "object")
        return { wins: [0, 0], record: spellMoves(state.moves), faults: [own, null] };
      for (const cell of own === null ? freeCells(positionOf(state)) : [own]) {
        const after = ticTacToe.apply(state, seat, cell).state;
        const outcome = ticTacToe.outcome(after);
        if (outcome === 1) return { wins: [0, 1], record: spellMoves(after.moves), faults: [null, null] };
        if (outcome === null) next.set(after.starter + positionOf(after).board, after);
      }
    }
    states = [...next.values()];
  }
  return { wins: [0, 0], record: "", faults: [null, null] };
}
