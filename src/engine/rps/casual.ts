import { argmax, shares, sum } from "../numbers";
import { throwAgo, throwAt } from "./history";
import type { Strategy } from "./strategy";
import { bestReplies, evenMix } from "./weapons";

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
