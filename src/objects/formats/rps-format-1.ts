import { throwAt } from "../../engine/rps/history";
import type { RpsOptions, RpsState, Seal } from "../../engine/rps/rules";
import { outcome } from "../../engine/rps/rules";
import type { Clue } from "../../engine/rps/thinking";
import { outcomeOf, WEAPON_SETS } from "../../engine/rps/weapons";
import type { Outcome } from "../../engine/seats";
import { mapPair } from "../../engine/seats";
import type { Tally } from "../../engine/tally";
import { addOutcome, EMPTY_TALLY } from "../../engine/tally";

export type Format1State = Omit<RpsState, "rounds" | "played">;

/** `series` is the matches won, since the room's own counters count rounds. */
export function rpsFromFormat1(old: Format1State): { options: RpsOptions; state: RpsState; series: Tally } {
  const { variant, bestOf, wins, history, last, hidden } = old;
  const options = { variant, bestOf, rounds: null };
  const state: RpsState = {
    ...options,
    played: wins[0] + wins[1],
    wins,
    history,
    last: last && { ...last, seal: last.seal && renameClues(last.seal) },
    hidden: mapPair(hidden, (move) => (move?.seal ? { ...move, seal: renameClues(move.seal) } : move)),
  };
  return { options, state, series: matchesWon(old, outcome(state)) };
}

/**
 * Format 1 did not count matches, so the history is played through again. If that does not end on today's score,
 * rounds have been forgotten or a match was abandoned, and only the last result is certain.
 */
function matchesWon({ variant, bestOf, history, wins }: Format1State, winner: Outcome | null): Tally {
  if (bestOf === null) return EMPTY_TALLY;
  let [series, match] = [EMPTY_TALLY, EMPTY_TALLY];
  for (let round = 0; round < history.throws[0].length; round++) {
    const result = outcomeOf(WEAPON_SETS[variant], ...mapPair(history.throws, (throws) => throwAt(throws, round)));
    match = addOutcome(match, result);
    if (Math.max(...match.wins) > bestOf / 2) [series, match] = [addOutcome(series, result), EMPTY_TALLY];
  }
  const addsUp =
    history.rounds === history.throws[0].length && String(match.wins) === String(winner !== null ? [0, 0] : wins);
  if (addsUp) return series;
  return winner === null ? EMPTY_TALLY : addOutcome(EMPTY_TALLY, winner);
}

const RENAMED_CLUES: Partial<Record<string, Clue>> = { beat2: "roundMod2", beat6: "roundMod6" };

function renameClues(seal: Seal): Seal {
  const { forecast, reason } = seal.thinking;
  if (!("habit" in reason)) return seal;
  const clues = Object.entries(reason.habit.after).map(([clue, value]) => [RENAMED_CLUES[clue] ?? clue, value]);
  const habit = { ...reason.habit, after: Object.fromEntries(clues) };
  return { ...seal, thinking: { forecast, reason: { ...reason, habit } } };
}
