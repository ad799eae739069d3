import { allBest } from "../numbers";
import { casual } from "./casual";
import { expert } from "./expert/expert";
import { countThrows, type Past, throwAgo } from "./history";
import type { Strategy } from "./strategy";
import { bestReplies, evenMix } from "./weapons";

/** A strategy that picks evenly among some weapons. */
function among(choose: (past: Past) => readonly number[]): Strategy {
  return (past) => ({ mix: evenMix(past.set, choose(past)) });
}

/** The same, for a rule that needs a round to go on. It opens at random. */
function reacting(choose: (past: Past, myLast: number, theirLast: number) => readonly number[]): Strategy {
  return among((past) =>
    past.rounds === 0 ? past.set.weapons : choose(past, throwAgo(past.mine, 1), throwAgo(past.theirs, 1)),
  );
}

/** Rooms play with the ones named after a level; the lab plays with them all. */
export const STRATEGIES = {
  random: among(({ set }) => set.weapons),
  "always-rock": among(({ set }) => [set.ids.indexOf("rock")]),
  cycle: among(({ set, rounds }) => [rounds % set.weapons.length]),
  "never-repeat": reacting(({ set }, mine) => set.weapons.filter((weapon) => weapon !== mine)),
  "copy-last": reacting((_past, _mine, theirs) => [theirs]),
  "beat-last": reacting(({ set }, _mine, theirs) => bestReplies(set, evenMix(set, [theirs]))),
  "win-stay-lose-shift": reacting(({ set }, mine, theirs) => [
    set.payoff[mine][theirs] > 0 ? mine : (mine + 1) % set.weapons.length,
  ]),
  "beat-most-frequent": reacting(({ set, theirs }) => {
    const counts = countThrows(set, theirs);
    const favourites = allBest(set.weapons, (weapon) => counts[weapon]);
    return bestReplies(set, evenMix(set, favourites));
  }),
  casual,
  expert,
} satisfies Record<string, Strategy>;

export type StrategyId = keyof typeof STRATEGIES;
export const STRATEGY_IDS = Object.keys(STRATEGIES) as StrategyId[];
