import type { Vocabulary } from "../game";
import { isRefusal, type Refusal } from "../refusal";
import { otherSeat, SEATS, type Seat, withSeat } from "../seats";
import { addOutcome } from "../tally";
import { rulesOf, type Sitting, seatsToMove, statusOf, withMove } from "./sitting";

export function move(sitting: Sitting, held: Seat, text: string, vocabulary: Vocabulary): Sitting | Refusal {
  if (statusOf(sitting) !== "playing") return { refused: "not_playing" };
  const rules = rulesOf(sitting);
  const seat = actingSeat(sitting, held);
  if (!rules.toMove(sitting.state).includes(seat)) return rules.outOfTurn;
  const parsed = rules.parseMove(sitting.state, text, vocabulary);
  return isRefusal(parsed) ? parsed : withMove(sitting, seat, parsed);
}

export function resign(sitting: Sitting, held: Seat): Sitting | Refusal {
  if (statusOf(sitting) !== "playing") return { refused: "not_playing" };
  const seat = actingSeat(sitting, held);
  const state = rulesOf(sitting).resign?.(sitting.state, seat);
  if (!state) return { refused: "cannot_resign" };
  return { ...sitting, state, tally: addOutcome(sitting.tally, otherSeat(seat)), turn: sitting.turn + 1 };
}

export function undo(sitting: Sitting, held: Seat): Sitting | Refusal {
  if (statusOf(sitting) !== "playing") return { refused: "not_playing" };
  const { opponent } = sitting.settings;
  const lastMover = opponent === "local" ? otherSeat(actingSeat(sitting, held)) : held;
  const state = opponent === "friend" ? null : rulesOf(sitting).undo?.(sitting.state, lastMover);
  return state ? { ...sitting, state, turn: sitting.turn + 1 } : { refused: "nothing_to_undo" };
}

/** Starts the next game once every person with a seat has asked for it. */
export function again(sitting: Sitting, held: Seat): Sitting | Refusal {
  const status = statusOf(sitting);
  if (status !== "over" && status !== "stopped") return { refused: "not_over" };
  if (sitting.rematch[held]) return sitting;
  const rematch = withSeat(sitting.rematch, held, true);
  if (SEATS.some((seat) => sitting.occupants[seat] !== null && !rematch[seat])) return { ...sitting, rematch };
  const state = rulesOf(sitting).start(sitting.settings, sitting.state);
  return { ...sitting, state, stopped: false, rematch: [false, false], turn: sitting.turn + 1 };
}

export function stop(sitting: Sitting): Sitting {
  return sitting.stopped ? sitting : { ...sitting, stopped: true, rematch: [false, false] };
}

/** At one screen the visitor holds both seats, and acts for the side to move. */
function actingSeat(sitting: Sitting, held: Seat): Seat {
  return sitting.settings.opponent === "local" ? seatsToMove(sitting)[0] : held;
}
