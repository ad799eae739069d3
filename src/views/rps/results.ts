import { range } from "../../engine/numbers";
import type { Rps } from "../../engine/rps/game";
import { type Past, pastOf, RELATIONS, type Relation, relate, throwAt } from "../../engine/rps/history";
import { WEAPON_SETS } from "../../engine/rps/weapons";
import type { RoomContext } from "../room/context";

/** The rounds that the room remembers, from the reader's side. */
export function nearPast({ room: { play }, sides }: RoomContext<Rps>): Past {
  return pastOf(WEAPON_SETS[play.variant], play.history, sides[0]);
}

/** The same, for the current match alone, and for no more than this many of its rounds. */
export function matchPast(context: RoomContext<Rps>, most = Number.POSITIVE_INFINITY): Past {
  const { mine, theirs, ...past } = nearPast(context);
  const from = Math.max(0, mine.length - Math.min(most, context.room.play.played));
  return { ...past, mine: mine.slice(from), theirs: theirs.slice(from) };
}

export function resultsOf({ set, mine, theirs }: Past): Relation[] {
  return range(mine.length).map((round) => RELATIONS[relate(set, throwAt(mine, round), throwAt(theirs, round))]);
}
