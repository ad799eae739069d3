import { gameOf } from "../games";
import type { Played } from "../lab/round-robin";
import type { Pair, Seat } from "../seats";
import { mapPair } from "../seats";
import { addOutcome, EMPTY_TALLY } from "../tally";
import { diceFrom, seedFor } from "./dice";
import type { Fault } from "./fault";
import { programmingOf } from "./games";
import type { ProgramPlayer } from "./program-player";
import { roundAfter, spellMoves, stateToPlay, type Turn, takeTurn } from "./replay";
import type { SeededConditions } from "./settings";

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

/** A built-in opponent has the same dice in each match, so that every program meets the same one. */
export function builtInMover(id: string, { game, programSeed }: SeededConditions): Mover {
  const { builtIns, encode } = programmingOf(game);
  const choose = builtIns[id](diceFrom(seedFor(programSeed, "built-in", id)));
  return (state, seat) => encode(choose(gameOf(game).view(state, seat), seat));
}

/** The marks that each game starts with. They are the same in every match of a contest. */
export function openingsOf({ game, programSeed }: SeededConditions): number[][] {
  const programming = programmingOf(game);
  return (programming.kind === "board" && programming.openings?.(diceFrom(seedFor(programSeed, "openings")))) || [];
}

/** The one loop for every game. Seat 0 starts the first game, and then they take turns to. */
export async function playMatch(movers: Pair<Mover>, conditions: SeededConditions): Promise<Attempt> {
  const openings = openingsOf(conditions);
  const codes: number[] = [];
  let tally = EMPTY_TALLY;
  let faults: Attempt["faults"] = [null, null];
  let last: Turn | undefined;
  while (tally.played < conditions.rounds) {
    const before = stateToPlay(conditions, last);
    const round = roundAfter(last);
    const dealt = "moves" in before ? openings[round - 1]?.[before.moves.length] : undefined;
    const seats = gameOf(conditions.game).toMove(before);
    const moves: (number | Fault | null)[] = [];
    for (const seat of seats) moves.push(dealt ?? (await movers[seat](before, seat, round)));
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
