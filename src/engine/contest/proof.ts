import { freeCells } from "../board/board";
import { otherSeat, type Pair, SEATS } from "../seats";
import { ticTacToe } from "../tictactoe/game";
import { positionOf, type TicTacToeState } from "../tictactoe/rules";
import type { Fault } from "./fault";
import type { Attempt, Match, Mover } from "./match";
import type { Notes } from "./program-player";
import { replay, spellMoves, type Turn } from "./replay";
import type { Conditions } from "./settings";

/** Best first. `notBeaten` is all that can be said of a program that drew on chance. */
export const PROOFS = ["unbeatable", "notBeaten", "beatable", "failed"] as const;
export type Proof = (typeof PROOFS)[number];

/** Each entry's proof, by its id. */
export type Proofs = Partial<Record<string, Proof>>;

export interface Proved {
  proof: Proof;
  /** The cells of a game that it loses, if it is beatable. */
  losingGame?: number[];
  fault?: Fault;
}

type ProofAttempt = Attempt & { notes: Pair<Notes> };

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

/** What trying every reply showed. */
export function proofOf({ wins, faults, notes }: ProofAttempt): Proof {
  if (faults[0]) return "failed";
  if (wins[1] > 0) return "beatable";
  return notes[0].usedChance ? "notBeaten" : "unbeatable";
}

/** What the proof and the matches show together. A program that draws on chance can pass its proof, and lose later. */
export function provedBy(attempt: ProofAttempt, id: string, played: Match[], conditions: Conditions): Proved {
  const proof = proofOf(attempt);
  if (attempt.faults[0]) return { proof, fault: attempt.faults[0] };
  if (proof === "beatable") return { proof, losingGame: cellsAt(replay(conditions, attempt.record).at(-1)) };
  for (const { sides, wins, record } of played) {
    const winner = otherSeat(sides[0] === id ? 0 : 1);
    if (!sides.includes(id) || wins[winner] === 0) continue;
    const end = replay(conditions, record).find(({ outcome }) => outcome === winner);
    return { proof: "beatable", losingGame: cellsAt(end) };
  }
  return { proof };
}

const cellsAt = (turn: Turn | undefined): number[] => (turn && "moves" in turn.after ? turn.after.moves : []);

export function proofsIn(proved: Map<string, Proved>): Proofs {
  return Object.fromEntries([...proved].map(([id, { proof }]) => [id, proof]));
}
