import { type Mark, type Winner, winnerOf } from "../../engine/board/board";
import { spellCell } from "../../engine/board/notation";
import type { CellValue } from "../../engine/tictactoe/judge";
import { positionIn, type Study } from "../../engine/tictactoe/study";

export interface AnalysisJson {
  board: string;
  next: Mark | null;
  winner: Winner | null;
  moves: { move: string; result: CellValue }[];
  best: string[];
  forcingWin: string[] | null;
  mistake: { number: number; wouldHaveHeld: string[] } | null;
}

export function analysisJson(study: Study): AnalysisJson {
  const { results, advice, mistake } = study;
  const position = positionIn(study);
  const winner = winnerOf(position);
  const spell = (cell: number): string => spellCell(position.shape, cell);
  return {
    board: position.board,
    next: winner ? null : position.next,
    winner,
    moves: [...results].map(([cell, result]) => ({ move: spell(cell), result })),
    best: advice?.best.map(spell) ?? [],
    forcingWin: advice?.forcingWin?.map(spell) ?? null,
    mistake: mistake && { number: mistake.ply + 1, wouldHaveHeld: mistake.wouldHaveHeld.map(spell) },
  };
}
