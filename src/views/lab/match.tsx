import type { FC } from "hono/jsx";
import { type LuckTest, testLuck } from "../../engine/lab/luck";
import { MAX_SEED, type MatchResult, type MatchSetup } from "../../engine/lab/match";
import { range } from "../../engine/numbers";
import { runningScore } from "../../engine/rps/habits";
import { throwAt } from "../../engine/rps/history";
import { outcomeOf, WEAPON_SETS } from "../../engine/rps/weapons";
import type { Tally } from "../../engine/tally";
import type { Messages } from "../../i18n/messages";
import { ScoreChart } from "../charts";
import { Figures } from "../figures";
import type { Page } from "../layout";
import { conditionsInWords, MatchForm, matchPath } from "./forms";

export interface Match extends MatchResult {
  setup: MatchSetup;
}

export function matchPage(t: Messages, match: Match): Page {
  const { setup } = match;
  const title = t.lab.versus(t.lab.strategies[setup.a].name, t.lab.strategies[setup.b].name);
  const content = (
    <div class="study">
      <h1>{title}</h1>
      <p>{conditionsInWords(t, setup)}</p>
      <MatchPanel t={t} match={match} />
      <section class="card">
        <h2>{t.lab.headToHead}</h2>
        <MatchForm t={t} values={setup} />
      </section>
      <a class="button" href="/lab">
        {t.lab.name}
      </a>
    </div>
  );
  return { title, path: matchPath(setup), content, styles: "study" };
}

export const MatchPanel: FC<{ t: Messages; match: Match }> = ({ t, match: { setup, tally, throws } }) => {
  const sides = [t.lab.strategies[setup.a], t.lab.strategies[setup.b]];
  const { verdict, usualLead } = testLuck(tally);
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
            : `${t.lab.leads(sides[lead > 0 ? 0 : 1].name, Math.abs(lead))} ${t.lab.verdicts[verdict]}`}
        </p>
        {verdict !== "level" && <p>{t.lab.usualLead(usualLead)}</p>}
        <dl class="strategies">
          {sides.map(({ name, note }) => (
            <div>
              <dt>{name}</dt>
              <dd>{note}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div>
        <h2>{t.lab.lead(sides[0].name)}</h2>
        <ScoreChart t={t} scores={runningScore(WEAPON_SETS[setup.variant], ...throws)} />
        <div class="actions">
          <a class="button" href={matchPath({ ...setup, seed: (setup.seed + 1) % (MAX_SEED + 1) })}>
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

export type MatchJson = MatchSetup & Pick<Tally, "wins" | "ties"> & Pick<LuckTest, "verdict">;

export function matchJson({ setup: { a, b, variant, rounds, seed }, tally }: Match): MatchJson {
  return { a, b, variant, rounds, seed, wins: tally.wins, ties: tally.ties, verdict: testLuck(tally).verdict };
}

const WINNERS = { 0: "a", 1: "b", tie: "tie" };

export function matchCsv({ setup, throws }: Match): string {
  const set = WEAPON_SETS[setup.variant];
  const rows = range(setup.rounds).map((round) => {
    const [a, b] = [throwAt(throws[0], round), throwAt(throws[1], round)];
    return `${round + 1},${set.ids[a]},${set.ids[b]},${WINNERS[outcomeOf(set, a, b)]}\n`;
  });
  return `round,a,b,winner\n${rows.join("")}`;
}
