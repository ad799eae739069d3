import type { Programming } from "../programming";
import { otherSeat } from "../seats";
import type { Rps } from "./game";
import { rpsOpponents } from "./opponents";
import { RPS_VARIANTS, WEAPON_SETS } from "./weapons";

export const rpsProgramming: Programming<Rps> = {
  parameters: ["mine", "theirs"],
  variants: RPS_VARIANTS,
  kind: "throws",
  options: (variant, rounds) => ({ variant, bestOf: null, rounds }),
  argumentsOf: ({ variant, last }, seat) => ({
    append: last ? [seat, otherSeat(seat)].map((side) => WEAPON_SETS[variant].ids[last.weapons[side]]) : [],
  }),
  spell: (answer) => (typeof answer === "object" ? null : String(answer)),
  stepsPerMove: 5_000_000,
  stepsPerRound: 100_000,
  moveCount: (variant) => WEAPON_SETS[variant].ids.length,
  encode: ({ weapon }) => weapon,
  decode: (weapon) => ({ weapon }),
  ...rpsOpponents,
};
