import { makeThrower, playRounds } from "../../src/engine/lab/match";
import { range, sum } from "../../src/engine/numbers";
import { seededRandom } from "../../src/engine/random";
import { expert } from "../../src/engine/rps/expert/expert";
import type { Strategy } from "../../src/engine/rps/thinking";
import { RPS_VARIANTS, WEAPON_SETS, type WeaponSet } from "../../src/engine/rps/weapons";
import { finish } from "../../src/engine/work";
import { SPARRING_PARTNERS } from "../expert/sparring";
import { heading, median, report, type Target } from "./report";

const MATCHES = 10;

/** Over 1,000 throws, luck alone has a standard deviation of 26. */
const TARGETS: Record<string, Target> = {
  constant: { atLeast: 950 },
  cycling: { atLeast: 950 },
  random: { atLeast: -25, atMost: 25 },
};
const CLEARLY_AHEAD: Target = { atLeast: 100 };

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

/** Microseconds for each throw of one long match. */
function timeThrows(set: WeaponSet, seed: number, explains: boolean): number[] {
  const times: number[] = [];
  const timedExpert: Strategy = (past, memory) => {
    const start = performance.now();
    const plan = expert(past, memory);
    if (explains) plan.explain?.();
    times.push(1000 * (performance.now() - start));
    return plan;
  };
  leadOf(timedExpert, SPARRING_PARTNERS.biased, set, 10_050, seed);
  return times;
}

export function measureRpsExpert(): void {
  heading(`Rock-paper-scissors expert: wins less losses over 1,000 classic throws, mean of ${MATCHES} matches`);
  for (const [name, partner] of Object.entries(SPARRING_PARTNERS)) {
    const leads = range(MATCHES).map((seed) => leadOf(expert, partner, WEAPON_SETS.classic, 1000, seed));
    report(name, sum(leads) / MATCHES, "", TARGETS[name] ?? CLEARLY_AHEAD);
  }

  heading("Rock-paper-scissors expert: median time to learn from a round and plan the next");
  for (const variant of RPS_VARIANTS) {
    const matches = range(5).map((seed) => timeThrows(WEAPON_SETS[variant], seed, false));
    const around = (times: number[], round: number): number => median(times.slice(round - 50, round + 50));
    report(`${variant}: a throw`, median(matches.flat()), " µs", { atMost: 100 });
    report(`${variant}: with its explanation`, median(timeThrows(WEAPON_SETS[variant], 0, true)), " µs");
    report(
      `${variant}: round 10,000 against round 100`,
      median(matches.map((times) => around(times, 10_000) / around(times, 100))),
      "x",
      { atMost: 1.1 },
    );
  }
}
