import type { BuiltIn, Opponents } from "../programming";
import { EVERYONE } from "../programming";
import { draw } from "../random";
import type { Rps } from "./game";
import { pastOf, throwAgo } from "./history";
import { STRATEGIES, STRATEGY_IDS } from "./strategies";
import type { Strategy } from "./thinking";
import { evenMix, WEAPON_SETS } from "./weapons";

function builtIn(strategy: Strategy): BuiltIn<Rps> {
  return (random) => {
    let memory: unknown;
    return ({ variant, history }, seat) => {
      const plan = strategy(pastOf(WEAPON_SETS[variant], history, seat), memory);
      memory = plan.memory;
      return { weapon: draw(plan.mix, random) };
    };
  };
}

/** Scissors follow rock, and nothing else. It throws each weapon equally often, so it takes an `if` to beat it. */
const giveaway: Strategy = ({ set, mine, rounds }) => {
  const isAfterRock = rounds > 0 && set.ids[throwAgo(mine, 1)] === "rock";
  const weapons = set.weapons.filter((weapon) => (set.ids[weapon] === "scissors") === isAfterRock);
  return { mix: evenMix(set, weapons) };
};

export const rpsOpponents: Opponents<Rps> = {
  builtIns: {
    ...Object.fromEntries(STRATEGY_IDS.map((id) => [id, builtIn(STRATEGIES[id])])),
    giveaway: builtIn(giveaway),
  },
  field: STRATEGY_IDS,
  ladder: [
    "always-rock",
    "giveaway",
    "cycle",
    "copy-last",
    "beat-last",
    "never-repeat",
    "beat-most-frequent",
    EVERYONE,
    "casual",
    "expert",
  ],
};
