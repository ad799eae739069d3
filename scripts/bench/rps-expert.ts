import { finish } from "../../src/engine/computation";
import { makeThrower, playRounds } from "../../src/engine/lab/match";
import { range, sum } from "../../src/engine/numbers";
import { seededRandom } from "../../src/engine/random";
import { expert } from "../../src/engine/rps/expert/expert";
import type { Strategy } from "../../src/engine/rps/thinking";
import { WEAPON_SETS, type WeaponSet } from "../../src/engine/rps/weapons";
import { SPARRING_PARTNERS } from "../expert/sparring";
import { heading, report } from "./report";

const MATCHES = 10;

function leadOf(player: Strategy, partner: Strategy, set: WeaponSet, rounds: number, seed: number): number {
  const { wins } = finish(
    playRounds(
      set,
      [
        makeThrower(player, set, seededRandom(`expert ${seed}`)),
        makeThrower(partner, set, seededRandom(`partner ${seed}`)),
      ],
      rounds,
    ),
  ).tally;
  return wins[0] - wins[1];
}

export function measureRpsExpert(): void {
  heading(`Rock-paper-scissors expert: wins less losses over 1,000 classic throws, mean of ${MATCHES} matches`);
  for (const [name, partner] of Object.entries(SPARRING_PARTNERS)) {
    const leads = range(MATCHES).map((seed) => leadOf(expert, partner, WEAPON_SETS.classic, 1000, seed));
    report(name, sum(leads) / MATCHES, "");
  }
}
