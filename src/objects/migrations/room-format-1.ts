import { isLevel, type Opponent } from "../../engine/game";
import { gameOf } from "../../engine/games";
import type { Occupant, Result, Room } from "../../engine/room/room";
import type { RpsState, Seal } from "../../engine/rps/rules";
import type { Clue } from "../../engine/rps/thinking";
import { mapPair, otherSeat, type Pair, type Seat } from "../../engine/seats";
import type { Tally } from "../../engine/tally";
import type { TicTacToeState } from "../../engine/tictactoe/rules";

interface Format1 {
  id: string;
  touchedAt: number;
  sitting: {
    settings: { opponent: Opponent; first?: "me" | "opponent" };
    /** Null stood for the computer, the second player at one screen, or a free seat. */
    occupants: Pair<{ id: string; name: string | null; token: string } | null>;
    state: (RpsState & { game: "rps" }) | (TicTacToeState & { game: "tictactoe"; resigned: Seat | null });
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
  const seats = mapPair(sitting.occupants, (_, seat) => occupantOf(sitting, seat));
  return { ...playOf(sitting), seats, tally, turn, revision, rematch, isStopped: stopped, touchedAt };
}

function occupantOf({ settings: { opponent }, occupants, memory }: Format1["sitting"], seat: Seat): Occupant {
  const person = occupants[seat] ?? (opponent === "local" && occupants[0] ? { ...occupants[0], name: null } : null);
  if (person) return { kind: "person", ...person };
  return isLevel(opponent) ? { kind: "bot", level: opponent, memory: memory.expert } : { kind: "empty" };
}

function playOf({ settings, state: old }: Format1["sitting"]): Pick<Room, "settings" | "state" | "result"> {
  const { opponent, first = "me" } = settings;
  const outcome = gameOf(old.game).outcome(old);
  const played: Result | null = outcome === null ? null : { outcome, by: "play" };
  if (old.game === "tictactoe") {
    const { game, resigned, ...state } = old;
    const result: Result | null = resigned === null ? played : { outcome: otherSeat(resigned), by: "resignation" };
    return { settings: { game, opponent, options: { variant: state.variant, first } }, state, result };
  }
  const { game, variant, bestOf, wins, history, last, hidden } = old;
  const options = { variant, bestOf };
  const state: RpsState = {
    ...options,
    wins,
    history,
    last: last && { ...last, seal: last.seal && renameClues(last.seal) },
    hidden: mapPair(hidden, (move) => (move?.seal ? { ...move, seal: renameClues(move.seal) } : move)),
  };
  return { settings: { game, opponent, options }, state, result: played };
}

const RENAMED_CLUES: Partial<Record<string, Clue>> = { beat2: "roundMod2", beat6: "roundMod6" };

function renameClues(seal: Seal): Seal {
  const { forecast, reason } = seal.thinking;
  if (!("habit" in reason)) return seal;
  const clues = Object.entries(reason.habit.after).map(([clue, value]) => [RENAMED_CLUES[clue] ?? clue, value]);
  const habit = { ...reason.habit, after: Object.fromEntries(clues) };
  return { ...seal, thinking: { forecast, reason: { ...reason, habit } } };
}
