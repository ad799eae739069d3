import { parseWholeNumber } from "../fields";
import type { Vocabulary } from "../game";
import type { Random } from "../random";
import { isRefusal, type Refusal } from "../refusal";
import { again, move, resign, stop, undo } from "./playing";
import { claim, join, withCurrentName } from "./seating";
import { type Sitting, seatOf, type Visitor, withComputerMove } from "./sitting";

/** What a visitor asks of a room, with its fields still as they were typed. */
export type Action = {
  type: "move" | "again" | "resign" | "undo" | "stop" | "join" | "claim" | "rename";
  move?: string;
  turn?: string;
  name?: string;
  token?: string;
};

export interface Surroundings {
  random: Random;
  vocabulary: Vocabulary;
}

/** The sitting after the action and the computer's answer. It is the very same object if nothing changed. */
export function act(sitting: Sitting, visitor: Visitor, action: Action, around: Surroundings): Sitting | Refusal {
  const next = perform(sitting, visitor, action, around);
  if (isRefusal(next) || next === sitting) return next;
  return { ...withComputerMove(next, around.random), revision: sitting.revision + 1 };
}

function perform(before: Sitting, visitor: Visitor, action: Action, around: Surroundings): Sitting | Refusal {
  if (action.type === "join") return join(before, visitor, action.name, around.random);
  if (action.type === "claim") return claim(before, visitor, action.token?.trim() ?? "", around.random);

  const sitting = withCurrentName(before, visitor);
  const seat = seatOf(sitting, visitor.id);
  if (seat === null) return { refused: "not_your_seat" };
  switch (action.type) {
    case "rename":
      return sitting;
    case "stop":
      return stop(sitting);
    case "move":
      return onTurn(sitting, action, () => move(sitting, seat, action.move ?? "", around.vocabulary));
    case "again":
      return onTurn(sitting, action, () => again(sitting, seat));
    case "resign":
      return onTurn(sitting, action, () => resign(sitting, seat));
    case "undo":
      return onTurn(sitting, action, () => undo(sitting, seat));
  }
}

/** A request names the turn that it was made for, which makes a repeat of it harmless. */
function onTurn(sitting: Sitting, action: Action, attempt: () => Sitting | Refusal): Sitting | Refusal {
  const turn = parseWholeNumber(action, "turn", { min: 0, max: Number.MAX_SAFE_INTEGER, fallback: sitting.turn });
  if (!isRefusal(turn) && turn !== sitting.turn) return { refused: "stale_turn" };
  const next = attempt();
  // A conflict with the state of the room is reported before a malformed field.
  return isRefusal(turn) && !isRefusal(next) ? turn : next;
}
