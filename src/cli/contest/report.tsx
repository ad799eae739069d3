import { readFileSync } from "node:fs";
import { raw } from "hono/html";
import type { ContestMatch } from "../../engine/contest/play";
import type { OwnMatch } from "../../engine/contest/ranking";
import { matchesOf, rankClass } from "../../engine/contest/ranking";
import { resultsToSend } from "../../engine/contest/results";
import type { Conditions } from "../../engine/lab/match";
import { rankStrategies, type StrategyStanding } from "../../engine/lab/round-robin";
import { tidyName } from "../../engine/names";
import { STRATEGY_IDS } from "../../engine/rps/strategies";
import { mapPair } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import { AgainstExpert, ClassRanking, MatchTable, Race } from "../../views/contest/results";
import { conditionsInWords } from "../../views/lab/words";
import { spreadsheetCsv } from "../../views/parts/csv";
import { packagePath } from "../command";
import type { Found, FoundEntry, Ignored, SetAside } from "./entries";

export interface Results extends Pick<Found, "setAside" | "ignored"> {
  conditions: Conditions;
  played: ContestMatch[];
  /** Those that played every match, each with the function that played. */
  entries: (FoundEntry & { plays: string })[];
}

function nameOf(t: Messages, { entries }: Results, id: string): string {
  const builtIn = STRATEGY_IDS.find((each) => each === id);
  return builtIn
    ? t.contest.builtIn(t.lab.strategies[builtIn].name)
    : (entries.find((entry) => entry.id === id)?.name ?? id);
}

interface ResultsJson {
  ranking: (StrategyStanding & { name?: string; file?: string; plays?: string; classMean?: number })[];
  failed: SetAside[];
  ignored: Ignored[];
}

export function resultsJson({ played, conditions: { rounds }, entries, setAside, ignored }: Results): ResultsJson {
  const classMeans = new Map(rankClass(played, rounds).map(({ id, mean }) => [id, mean]));
  const ranking = rankStrategies(played, rounds).map((standing) => {
    const entry = entries.find(({ id }) => id === standing.id);
    return entry
      ? {
          ...standing,
          name: entry.name,
          file: entry.file.shown,
          plays: entry.plays,
          classMean: classMeans.get(entry.id),
        }
      : standing;
  });
  return { ranking, failed: setAside, ignored };
}

export function rankingText(t: Messages, results: Results): string {
  const lines = rankClass(results.played, results.conditions.rounds).map(
    ({ id, mean }, index) =>
      `${String(index + 1).padStart(4)}  ${mean.toFixed(1).padStart(6)}  ${t.format.isolate(nameOf(t, results, id))}`,
  );
  return [t.contest.meanKey, ...lines].join("\n");
}

/** Those with the same reason, such as no Python, share a line. */
export function problemsText(t: Messages, results: Results): string[] {
  return problemsOf(t, results).flatMap(({ title, groups }) => [
    title,
    ...groups.map(({ names, reason }) => `  ${names}\n    ${reason}`),
  ]);
}

function problemsOf(
  t: Messages,
  { setAside, ignored }: Results,
): { title: string; groups: { names: string; reason: string }[] }[] {
  const lists = [
    { title: t.contest.setAsideTitle, items: setAside },
    {
      title: t.contest.ignoredTitle,
      items: ignored.map(({ file, reason }) => ({ name: tidyName(file) ?? "", reason })),
    },
  ];
  return lists
    .filter(({ items }) => items.length > 0)
    .map(({ title, items }) => ({
      title,
      groups: [...new Set(items.map(({ reason }) => reason))].map((reason) => ({
        reason,
        names: items
          .filter((item) => item.reason === reason)
          .map(({ name }) => t.format.isolate(name))
          .join(", "),
      })),
    }));
}

export function resultsCsv({ played, conditions }: Results): string {
  const ranking = rankStrategies(played, conditions.rounds);
  const ids = ranking.map(({ id }) => id);
  const rounded = (value = 0): number => Number(value.toFixed(2));
  const rows = ranking.map(({ id, mean, against }, index) => [
    index + 1,
    id,
    rounded(mean),
    ...ids.map((other) => (other === id ? "" : rounded(against[other]))),
  ]);
  return spreadsheetCsv([["rank", "id", "mean", ...ids], ...rows]);
}

/** One file that needs nothing else, so that it can be mailed or posted. */
export function reportHtml(t: Messages, results: Results): string {
  const { conditions, played, entries } = results;
  const styles = ["style", "study", "tournament", "contest"].map((name) =>
    readFileSync(packagePath(`public/assets/${name}.css`), "utf8"),
  );
  const name = (id: string): string => nameOf(t, results, id);
  const ranking = rankClass(played, conditions.rounds);
  const { race } = resultsToSend({ played, faults: new Map(), plays: new Map() }, conditions.rounds);
  const matches = (id: string): OwnMatch[] => matchesOf(id, played, conditions.rounds);
  const againstExpert = entries.flatMap((entry) =>
    matches(entry.id)
      .filter(({ opponent }) => opponent === "expert")
      .map((match) => ({ ...match, opponent: entry.name })),
  );
  const page = (
    <html lang={t.code} dir={t.direction}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{t.lab.contest}</title>
        <style>{raw(styles.join(""))}</style>
      </head>
      <body>
        <main id="app" class="study report">
          <h1>{t.lab.contest}</h1>
          <p>{conditionsInWords(t, conditions)}</p>
          {ranking.length > 0 && (
            <section class="card">
              <h2>{t.contest.classRanking}</h2>
              <ClassRanking t={t} ranking={ranking.map(({ id, mean }) => ({ name: name(id), mean }))} />
              <small>{t.contest.meanKey}</small>
              {race && [
                <h3>{t.contest.race}</h3>,
                <Race t={t} variant={conditions.variant} names={mapPair(race.sides, name)} throws={race.throws} />,
              ]}
              <AgainstExpert t={t} matches={againstExpert} />
            </section>
          )}
          {problemsOf(t, results).map(({ title, groups }) => (
            <section class="card">
              <h2>{title}</h2>
              {groups.map(({ names, reason }) => (
                <p>
                  <b>{names}</b> {reason}
                </p>
              ))}
            </section>
          ))}
          {ranking.length > 0 && <h2>{t.contest.everyMatch}</h2>}
          {ranking
            .flatMap(({ id }) => entries.filter((entry) => entry.id === id))
            .map((entry) => (
              <details class="card">
                <summary>
                  <bdi>{entry.name}</bdi>{" "}
                  <small>{t.contest.plays(t.format.isolate(entry.file.shown), entry.plays)}</small>
                </summary>
                <MatchTable
                  t={t}
                  matches={matches(entry.id)
                    .map((match) => ({ ...match, opponent: name(match.opponent) }))
                    .reverse()}
                />
              </details>
            ))}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${page}`;
}
