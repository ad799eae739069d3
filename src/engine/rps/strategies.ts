import { allBest, argmax, shares, sum } from "../numbers";
import { expert } from "./expert/expert";
import { countThrows, type Past, throwAgo, throwAt } from "./history";
import type { Strategy } from "./thinking";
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

/** Expects whatever has most often followed the opponent's last throw. */
export const casual: Strategy = ({ set, theirs }) => {
  const last = throwAgo(theirs, 1);
  const sequels = set.weapons.map(() => 0);
  for (let round = 1; round < theirs.length; round++) {
    if (throwAt(theirs, round - 1) === last) sequels[throwAt(theirs, round)]++;
  }
  if (sequels.every((count) => count === sequels[0])) return { mix: evenMix(set) };

  const forecast = shares(sequels);
  return {
    mix: evenMix(set, bestReplies(set, forecast)),
    explain() {
      const value = argmax(sequels);
      const habit = {
        after: { own1: last },
        aspect: "weapon",
        value,
        times: sequels[value],
        outOf: sum(sequels),
      } as const;
      return { forecast, reason: { kind: "habit", habit } };
    },
  };
};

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
