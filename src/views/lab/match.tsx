import type { FC } from "hono/jsx";
import { isBeyondLuck, testLuck } from "../../engine/lab/luck";
import { MAX_SEED, type MatchResult, type MatchSetup } from "../../engine/lab/match";
import type { OwnStrategyId } from "../../engine/lab/own-strategy";
import { isPureLuck, labPairings, type RoundRobinSetup } from "../../engine/lab/round-robin";
import { runningScore } from "../../engine/rps/habits";
import { WEAPON_SETS } from "../../engine/rps/weapons";
import { mapPair, type Pair } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import { Figures, ScoreChart } from "../parts/charts";
import type { Page } from "../parts/layout";
import { matchPath, roundRobinPath } from "../paths";
import { LabForm } from "./forms";
import { conditionsInWords, describeStrategy, StrategyNotes } from "./words";

export interface Match extends MatchResult {
  setup: MatchSetup;
  /** The strategy that the form calls yours. */
  mine: OwnStrategyId | null;
  /** The round robin to go back to. */
  table: RoundRobinSetup;
}

function sidesOf(t: Messages, { a, b }: MatchSetup): Pair<{ name: string; note: string }> {
  const sides = mapPair([a, b], (id) => describeStrategy(t, id));
  if (sides[0].name !== sides[1].name) return sides;
  return mapPair(sides, ({ name, note }, seat) => ({ name: `${name} (${"AB"[seat]})`, note }));
}

export function matchPage(t: Messages, match: Match): Page {
  const { setup, table } = match;
  const title = t.lab.versus(...mapPair(sidesOf(t, setup), ({ name }) => name));
  const content = (
    <div class="study">
      <header>
        <h1>{title}</h1>
        <p>{conditionsInWords(t, setup)}</p>
      </header>
      <MatchPanel t={t} match={match} />
      <LabForm t={t} values={{ ...setup, mine: match.mine }} table={table} />
      <a id="to-table" class="button" href={roundRobinPath(table)}>
        {t.lab.toTable}
      </a>
    </div>
  );
  return { title, path: matchPath(setup, table), content, styles: ["study"] };
}

export const MatchPanel: FC<{ t: Messages; match: Match }> = ({ t, match: { setup, table, tally, throws } }) => {
  const sides = sidesOf(t, setup);
  const isLuck = isPureLuck([setup.a, setup.b], setup.variant);
  const { verdict, usualLead } = testLuck(tally);
  const matches = labPairings(table).length;
  const isLuckInTable = verdict === "real" && !isLuck && !isBeyondLuck(tally.wins, matches);
  const lead = tally.wins[0] - tally.wins[1];
  return (
    <section id="match" class="card match">
      <div>
        <Figures
          figures={[
            [t.lab.winsOf(sides[0].name), t.format.number(tally.wins[0])],
            [t.lab.ties, t.format.number(tally.ties)],
            [t.lab.winsOf(sides[1].name), t.format.number(tally.wins[1])],
          ]}
        />
        <p class="verdict">
          {verdict === "level"
            ? t.lab.level
            : `${t.lab.leads(sides[lead > 0 ? 0 : 1].name, Math.abs(lead))} ${t.lab.verdicts[isLuck ? "pureLuck" : verdict]}`}
        </p>
        {isLuckInTable && <p>{t.lab.luckInTable(matches)}</p>}
        {verdict !== "level" && (
          <details>
            <summary>{t.lab.statistics}</summary>
            <p>{t.lab.usualLead(usualLead)}</p>
          </details>
        )}
        <StrategyNotes strategies={sides} />
      </div>
      <div>
        <h2>{t.lab.lead(sides[0].name)}</h2>
        <ScoreChart t={t} scores={runningScore(WEAPON_SETS[setup.variant], ...throws)} />
        <div class="actions">
          <a class="button" href={matchPath({ ...setup, seed: (setup.seed + 1) % (MAX_SEED + 1) }, table)}>
            {t.lab.nextSeed}
          </a>
          <a class="button" href={`${matchPath(setup)}&format=csv`}>
            {t.lab.download}
          </a>
        </div>
      </div>
    </section>
  );
};
