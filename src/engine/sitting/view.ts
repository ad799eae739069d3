import type { GameView } from "../games";
import { mapPair, type Pair, type Seat } from "../seats";
import type { Settings } from "../settings";
import type { Tally } from "../tally";
import { hasFreeSeat, rulesOf, type Sitting, type Status, seatOf, seatsToMove, statusOf } from "./sitting";

/** All that one visitor may know about a sitting. */
export interface SittingView<Play extends GameView = GameView> {
  settings: Settings;
  status: Status;
  turn: number;
  revision: number;
  toMove: Seat[];
  rematch: Pair<boolean>;
  you: Seat | null;
  /** The names that people chose for themselves. */
  names: Pair<string | null>;
  hasFreeSeat: boolean;
  /** The visitor's own seat token. */
  token: string | null;
  tally: Tally;
  play: Play;
}

export function viewSitting(sitting: Sitting, visitorId: string): SittingView {
  const { settings, turn, revision, rematch, tally, occupants } = sitting;
  const you = seatOf(sitting, visitorId);
  return {
    settings,
    status: statusOf(sitting),
    turn,
    revision,
    toMove: seatsToMove(sitting),
    rematch,
    you,
    names: mapPair(occupants, (occupant) => occupant?.name ?? null),
    hasFreeSeat: hasFreeSeat(sitting),
    token: you === null ? null : (occupants[you]?.token ?? null),
    tally,
    play: rulesOf(sitting).view(sitting.state, you),
  };
}
