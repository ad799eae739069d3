import type { FC } from "hono/jsx";
import type { Conditions, LabStrategyId } from "../../engine/lab/match";
import { MOMENTS, type OwnStrategyId, type Rule, rulesOf } from "../../engine/lab/own-strategy";
import {
  labPairings,
  matchesBeyondLuck,
  type Played,
  type RoundRobinSetup,
  rankOf,
  rankStrategies,
  type StrategyStanding,
} from "../../engine/lab/round-robin";
import { bestReplies, evenMix, WEAPON_SETS } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";
import { matchPath, roundRobinPath } from "../paths";
import { HeatMap } from "./heat-map";
import { conditionsInWords, describeStrategy } from "./words";

export interface RoundRobin {
  setup: RoundRobinSetup;
  /** The matches so far. */
  played: Played[];
}

export function isDone({ setup, played }: RoundRobin): boolean {
  return played.length === labPairings(setup).length;
}

interface Props {
  t: Messages;
  roundRobin: RoundRobin;
}

/** The results, or the progress so far together with the request for more, which repeats until it gets through. */
export const RoundRobinPanel: FC<Props> = ({ t, roundRobin }) => {
  const { setup, played } = roundRobin;
  const total = labPairings(setup).length;
  // Every id in the lab's own round robin is one of its strategies.
  const known = (id: string): LabStrategyId => id as LabStrategyId;
  return (
    <div id="round-robin">
      <p id="round-robin-status" role="status" class="note">
        {isDone(roundRobin) ? conditionsInWords(t, setup) : t.lab.progress(played.length, total)}
      </p>
      {isDone(roundRobin) ? (
        <>
          {setup.mine && <WhatBeatsIt t={t} roundRobin={roundRobin} mine={setup.mine} />}
          <HeatMap
            t={t}
            played={played}
            conditions={setup}
            nameOf={(id) => describeStrategy(t, known(id)).name}
            linkTo={(a, b) => matchPath({ ...setup, a: known(a), b: known(b) }, setup)}
          />
          <p>{setup.variant === "well" ? t.lab.wellLesson : t.lab.lesson}</p>
        </>
      ) : (
        <progress
          max={total}
          value={played.length}
          aria-labelledby="round-robin-status"
          hx-get={roundRobinPath(setup)}
          hx-trigger="load, every 3s"
          hx-sync="drop"
          hx-target="#round-robin"
          hx-swap="outerHTML"
        />
      )}
    </div>
  );
};

const WhatBeatsIt: FC<Props & { mine: OwnStrategyId }> = ({ t, roundRobin: { setup, played }, mine }) => {
  const place = rankOf(mine, rankStrategies(played, setup.rounds));
  const winners = matchesBeyondLuck(played, setup.variant)
    .filter(({ sides, wins }) => sides[1] === mine && wins[0] > wins[1])
    .map(({ sides }) => describeStrategy(t, sides[0] as LabStrategyId).name);
  const rules = rulesOf(mine);
  const tips = MOMENTS.slice(1).flatMap((moment) => {
    const counter = counterInWords(t, rules[moment], setup);
    return counter ? t.lab.tip(t.lab.moments[moment], counter) : [];
  });
  return (
    <div id="what-beats-it">
      <p class="verdict">{`${t.lab.place(place)} ${winners.length > 0 ? t.lab.beatenBy(winners) : t.lab.unbeaten}`}</p>
      <p>{tips.length > 0 ? t.lab.howToBeat : t.lab.noHabit}</p>
      <ul>
        {tips.map((tip) => (
          <li>{tip}</li>
        ))}
      </ul>
    </div>
  );
};

/** What gains on a rule, if anything does. */
function counterInWords(t: Messages, rule: Rule, { variant }: Conditions): string | null {
  const set = WEAPON_SETS[variant];
  const weapon = set.weapons.find((index) => set.ids[index] === rule);
  if (rule !== "random" && weapon === undefined) return t.lab.counters[rule as keyof typeof t.lab.counters];
  const replies = bestReplies(set, evenMix(set, weapon === undefined ? set.weapons : [weapon]));
  return replies.length < set.weapons.length ? t.format.any(replies.map((reply) => t.weapons[set.ids[reply]])) : null;
}

export function roundRobinJson({ setup, played }: RoundRobin): RoundRobinSetup & { ranking: StrategyStanding[] } {
  return { ...setup, ranking: rankStrategies(played, setup.rounds) };
}
