import type { BuiltIn, Opponents } from "../programming";
import { EVERYONE } from "../programming";
import { draw } from "../random";
import type { Rps } from "./game";
import { pastOf } from "./history";
import { STRATEGIES, STRATEGY_IDS } from "./strategies";
import type { Strategy } from "./thinking";
import { WEAPON_SETS } from "./weapons";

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

export const rpsOpponents: Opponents<Rps> = {
  builtIns: Object.fromEntries(STRATEGY_IDS.map((id) => [id, builtIn(STRATEGIES[id])])),
  field: STRATEGY_IDS,
  ladder: ["always-rock", "cycle", "copy-last", "beat-last", "never-repeat", "beat-most-frequent", EVERYONE],
};
