import type { BuiltIn, Programming } from "../programming";
import { EVERYONE } from "../programming";
import { draw } from "../random";
import { otherSeat } from "../seats";
import type { Rps } from "./game";
import { pastOf } from "./history";
import { STRATEGIES, STRATEGY_IDS } from "./strategies";
import type { Strategy } from "./thinking";
import { RPS_VARIANTS, WEAPON_SETS } from "./weapons";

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

export const rpsProgramming: Programming<Rps> = {
  parameters: ["mine", "theirs"],
  variants: RPS_VARIANTS,
  games: null,
  options: (variant, rounds) => ({ variant, bestOf: null, rounds }),
  argumentsOf: ({ variant, last }, seat) => ({
    append: last ? [seat, otherSeat(seat)].map((side) => WEAPON_SETS[variant].ids[last.weapons[side]]) : [],
  }),
  spell: (answer) => (typeof answer === "object" ? null : String(answer)),
  stepsFor: () => 5_000_000,
  stepsPerRound: 100_000,
  moveCount: (variant) => WEAPON_SETS[variant].ids.length,
  encode: ({ weapon }) => weapon,
  decode: (weapon) => ({ weapon }),
  builtIns: Object.fromEntries(STRATEGY_IDS.map((id) => [id, builtIn(STRATEGIES[id])])),
  field: STRATEGY_IDS,
  ladder: ["always-rock", "cycle", "copy-last", "beat-last", "never-repeat", "beat-most-frequent", EVERYONE],
};
