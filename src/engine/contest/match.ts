import { gameOf } from "../games";
import type { Played } from "../lab/round-robin";
import { seededRandom } from "../random";
import type { Pair, Seat } from "../seats";
import { mapPair } from "../seats";
import { addOutcome, EMPTY_TALLY } from "../tally";
import type { Fault } from "./fault";
import { programmingOf } from "./games";
import type { ProgramPlayer } from "./program-player";
import { roundAfter, spellMoves, stateToPlay, type Turn, takeTurn } from "./replay";
import type { Conditions } from "./settings";

export interface Match extends Played {
  /** See replay.ts. */
  record: string;
}

/** A match as far as it got, with the fault of each side that ended it. */
export interface Attempt extends Omit<Match, "sides"> {
  faults: Pair<Fault | null>;
}

/** Gives the number of its move, or a fault, or null if it has no more moves to give. */
export type Mover = (...turn: Parameters<ProgramPlayer["move"]>) => Promise<number | Fault | null> | number | null;

export function builtInMover(id: string, { game, seed }: Conditions): Mover {
  const { builtIns, encode } = programmingOf(game);
  const choose = builtIns[id](seededRandom(`${seed} ${id}`));
  return (state, seat) => encode(choose(gameOf(game).view(state, seat), seat));
}

/** The one loop for every game. Seat 0 starts the first game, and then they take turns to. */
export async function playMatch(movers: Pair<Mover>, conditions: Conditions): Promise<Attempt> {
  const codes: number[] = [];
  let tally = EMPTY_TALLY;
  let faults: Attempt["faults"] = [null, null];
  let last: Turn | undefined;
  while (tally.played < conditions.rounds) {
    const [before, round] = [stateToPlay(conditions, last), roundAfter(last)];
    const seats = gameOf(conditions.game).toMove(before);
    const moves: (number | Fault | null)[] = [];
    for (const seat of seats) moves.push(await movers[seat](before, seat, round));
    if (!moves.every((move) => typeof move === "number")) {
      faults = mapPair(faults, (_, seat: Seat) => {
        const move = moves[seats.indexOf(seat)];
        return typeof move === "object" ? move : null;
      });
      break;
    }
    last = takeTurn(conditions, { before, seats, round }, moves);
    codes.push(...moves);
    if (last.outcome !== null) tally = addOutcome(tally, last.outcome);
  }
  return { wins: tally.wins, record: spellMoves(codes), faults };
}
