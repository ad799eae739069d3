import { isLevel, type Opponent } from "../../engine/game";
import { gameOf } from "../../engine/games";
import type { Occupant, Result, Room } from "../../engine/room/room";
import { throwAt } from "../../engine/rps/history";
import type { RpsState, Seal } from "../../engine/rps/rules";
import type { Clue } from "../../engine/rps/thinking";
import { outcomeOf, WEAPON_SETS } from "../../engine/rps/weapons";
import { mapPair, type Outcome, otherSeat, type Pair, type Seat } from "../../engine/seats";
import { addOutcome, EMPTY_TALLY, type Tally } from "../../engine/tally";
import type { TicTacToeState } from "../../engine/tictactoe/rules";

type OldRps = Omit<RpsState, "rounds" | "played"> & { game: "rps" };

interface Format1 {
  id: string;
  touchedAt: number;
  sitting: {
    settings: { opponent: Opponent; first?: "me" | "opponent" };
    /** Null stood for the computer, the second player at one screen, or a free seat. */
    occupants: Pair<{ id: string; name: string | null; token: string } | null>;
    state: OldRps | (TicTacToeState & { game: "tictactoe"; resigned: Seat | null });
    memory: { expert?: unknown };
    tally: Tally;
    turn: number;
    revision: number;
    rematch: Pair<boolean>;
    stopped: boolean;
  };
}

export function fromFormat1({ touchedAt, sitting }: Format1): Room {
  const { tally, turn, revision, rematch, stopped } = sitting;
  const play = playOf(sitting);
  return {
    ...play,
    seats: mapPair(sitting.occupants, (_, seat) => occupantOf(sitting, seat)),
    tally,
    series: sitting.state.game === "rps" ? matchesWon(sitting.state, play.result) : tally,
    turn,
    revision,
    offers: mapPair(rematch, (hasAsked) => (hasAsked ? play.settings : null)),
    isStopped: stopped,
    stoppedBy: stopped && !sitting.occupants[1] ? 0 : null,
    touchedAt,
  };
}

/**
 * Format 1 did not count matches, so the history is played through again. If that does not end on today's score,
 * rounds have been forgotten or a match was abandoned, and only the last result is certain.
 */
function matchesWon({ variant, bestOf, history, wins }: OldRps, last: Result | null): Tally {
  if (bestOf === null) return EMPTY_TALLY;
  let [series, match] = [EMPTY_TALLY, EMPTY_TALLY];
  for (let round = 0; round < history.throws[0].length; round++) {
    const outcome = outcomeOf(WEAPON_SETS[variant], ...mapPair(history.throws, (throws) => throwAt(throws, round)));
    match = addOutcome(match, outcome);
    if (Math.max(...match.wins) > bestOf / 2) [series, match] = [addOutcome(series, outcome), EMPTY_TALLY];
  }
  const addsUp = history.rounds === history.throws[0].length && String(match.wins) === String(last ? [0, 0] : wins);
  if (addsUp) return series;
  return last ? addOutcome(EMPTY_TALLY, last.outcome) : EMPTY_TALLY;
}

function occupantOf({ settings: { opponent }, occupants, memory }: Format1["sitting"], seat: Seat): Occupant {
  const person = occupants[seat] ?? (opponent === "local" && occupants[0] ? { ...occupants[0], name: null } : null);
  if (person) return { kind: "person", ...person };
  return isLevel(opponent) ? { kind: "bot", level: opponent, memory: memory.expert } : { kind: "empty" };
}

function playOf({ settings, state: old }: Format1["sitting"]): Pick<Room, "settings" | "state" | "result"> {
  const { opponent, first = "me" } = settings;
  const byPlay = (outcome: Outcome | null): Result | null => (outcome === null ? null : { outcome, by: "play" });
  if (old.game === "tictactoe") {
    const { game, resigned, ...state } = old;
    const result: Result | null =
      resigned === null ? byPlay(gameOf(game).outcome(state)) : { outcome: otherSeat(resigned), by: "resignation" };
    return { settings: { game, opponent, options: { variant: state.variant, first } }, state, result };
  }
  const { game, variant, bestOf, wins, history, last, hidden } = old;
  const options = { variant, bestOf, rounds: null };
  const state: RpsState = {
    ...options,
    played: wins[0] + wins[1],
    wins,
    history,
    last: last && { ...last, seal: last.seal && renameClues(last.seal) },
    hidden: mapPair(hidden, (move) => (move?.seal ? { ...move, seal: renameClues(move.seal) } : move)),
  };
  return { settings: { game, opponent, options }, state, result: byPlay(gameOf(game).outcome(state)) };
}

const RENAMED_CLUES: Partial<Record<string, Clue>> = { beat2: "roundMod2", beat6: "roundMod6" };

function renameClues(seal: Seal): Seal {
  const { forecast, reason } = seal.thinking;
  if (!("habit" in reason)) return seal;
  const clues = Object.entries(reason.habit.after).map(([clue, value]) => [RENAMED_CLUES[clue] ?? clue, value]);
  const habit = { ...reason.habit, after: Object.fromEntries(clues) };
  return { ...seal, thinking: { forecast, reason: { ...reason, habit } } };
}
