import { readFileSync } from "node:fs";
import { raw } from "hono/html";
import { THREE_BY_THREE } from "../../engine/board/board";
import { spellCell } from "../../engine/board/notation";
import type { Match } from "../../engine/contest/match";
import type { OwnMatch } from "../../engine/contest/ranking";
import { matchesOf, rankClass } from "../../engine/contest/ranking";
import { replay } from "../../engine/contest/replay";
import { matchOfBestTwo } from "../../engine/contest/results";
import { type Conditions, choiceOf } from "../../engine/contest/settings";
import { rankStrategies, type StrategyStanding } from "../../engine/lab/round-robin";
import { tidyName } from "../../engine/names";
import { mapPair } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import { AgainstExpert, builtInName, ClassRanking, lengthOfMatch, MatchTable, Race } from "../../views/contest/results";
import { gameInWords } from "../../views/games";
import { spreadsheetCsv } from "../../views/parts/csv";
import { packagePath } from "../command";
import type { Found, FoundEntry, Ignored, Named, SetAside } from "./entries";

export interface Results extends Pick<Found, "setAside" | "ignored"> {
  conditions: Conditions;
  played: Match[];
  /** Those that played every match, each with the function that played, and on 3 x 3 the record of a game that it loses. */
  entries: (FoundEntry & { plays: string; losingGame?: string | null })[];
  warnings: SetAside[];
}

export function nameInWords(t: Messages, entries: Named[], id: string): string {
  return entries.find((entry) => entry.id === id)?.name ?? t.contest.builtIn(builtInName(t, id));
}

interface ResultsJson {
  ranking: (StrategyStanding & {
    name?: string;
    file?: string;
    plays?: string;
    classMean?: number;
    losingGame?: string[] | null;
  })[];
  failed: SetAside[];
  warnings: SetAside[];
  ignored: Ignored[];
}

function spellGame(conditions: Conditions, record: string): string[] {
  const end = replay(conditions, record).at(-1)?.after;
  return end && "moves" in end ? end.moves.map((cell) => spellCell(THREE_BY_THREE, cell)) : [];
}

export function resultsJson({ played, conditions, entries, setAside, warnings, ignored }: Results): ResultsJson {
  const classMeans = new Map(rankClass(played, conditions).map(({ id, mean }) => [id, mean]));
  const ranking = rankStrategies(played, conditions.rounds).map((standing) => {
    const entry = entries.find(({ id }) => id === standing.id);
    if (!entry) return standing;
    const { id, name, file, plays, losingGame: record } = entry;
    const losingGame = typeof record === "string" ? spellGame(conditions, record) : record;
    return { ...standing, name, file: file.shown, plays, classMean: classMeans.get(id), losingGame };
  });
  return { ranking, failed: setAside, warnings, ignored };
}

export function rankingText(t: Messages, results: Results): string {
  const lines = rankClass(results.played, results.conditions).map(
    ({ id, mean }, index) =>
      `${String(index + 1).padStart(4)}  ${mean.toFixed(1).padStart(6)}  ${t.format.isolate(nameInWords(t, results.entries, id))}`,
  );
  return [t.contest.meanKey, ...lines].join("\n");
}

/** Those with the same reason share a line. */
export function problemsText(t: Messages, results: Results): string[] {
  return problemsOf(t, results).flatMap(({ title, groups }) => [
    title,
    ...groups.map(({ names, reason }) => `  ${names}\n${reason.replace(/^/gm, "    ")}`),
  ]);
}

function problemsOf(
  t: Messages,
  { setAside, warnings, ignored }: Results,
): { title: string; groups: { names: string; reason: string }[] }[] {
  const lists = [
    { title: t.contest.setAsideTitle, items: setAside },
    { title: t.contest.warningsTitle, items: warnings },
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

/** The class comes first, in the report's order. Then come the built-in opponents, and those who were set aside. */
export function resultsCsv({ played, conditions, entries, setAside }: Results): string {
  const ranking = rankStrategies(played, conditions.rounds);
  const inClass = rankClass(played, conditions);
  const ids = ranking.map(({ id }) => id);
  const rounded = (value = 0): number => Number(value.toFixed(2));
  const rows = [...new Set([...inClass.map(({ id }) => id), ...ids])].map((id) => {
    const { mean, against } = ranking[ids.indexOf(id)];
    const place = inClass.findIndex((entry) => entry.id === id);
    const name = entries.find((entry) => entry.id === id)?.name ?? "";
    const edges = ids.map((other) => (other === id ? "" : rounded(against[other])));
    const own = place < 0 ? ["", ""] : [place + 1, rounded(inClass[place].mean)];
    return [ids.indexOf(id) + 1, id, rounded(mean), ...edges, name, ...own, ""];
  });
  const failed = setAside.map(({ id, name, reason }) => [
    "",
    id,
    "",
    ...ids.map(() => ""),
    name,
    "",
    "",
    reason.split("\n")[0],
  ]);
  return spreadsheetCsv([
    ["rank", "id", "mean", ...ids, "name", "class_rank", "class_mean", "reason"],
    ...rows,
    ...failed,
  ]);
}

/** One file that needs nothing else, so that it can be mailed or posted. */
export function reportHtml(t: Messages, results: Results): string {
  const { conditions, played, entries } = results;
  const styles = ["style", "study", "tournament", "contest"].map((name) =>
    readFileSync(packagePath(`public/assets/${name}.css`), "utf8"),
  );
  const name = (id: string): string => nameInWords(t, entries, id);
  const ranking = rankClass(played, conditions);
  const race = matchOfBestTwo(played, conditions);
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
          <p>{`${gameInWords(t, choiceOf(conditions))} · ${t.lab.seed} ${conditions.seed}`}</p>
          {ranking.length > 0 && (
            <section class="card">
              <h2>{t.contest.classRanking}</h2>
              <ClassRanking t={t} ranking={ranking.map(({ id, mean }) => ({ name: name(id), mean }))} />
              <small>{t.contest.meanKey}</small>
              {race && [
                <h3>{t.contest.race}</h3>,
                <Race t={t} conditions={conditions} names={mapPair(race.sides, name)} record={race.record} />,
              ]}
              <AgainstExpert t={t} matches={againstExpert} />
            </section>
          )}
          {problemsOf(t, results).map(({ title, groups }) => (
            <section class="card">
              <h2>{title}</h2>
              {groups.map(({ names, reason }) => (
                <p class="reason">
                  <b>{names}</b> {reason}
                </p>
              ))}
            </section>
          ))}
          {ranking.length > 0 && <h2>{t.contest.everyMatch(lengthOfMatch(t, conditions))}</h2>}
          {ranking
            .flatMap(({ id }) => entries.filter((entry) => entry.id === id))
            .map((entry) => (
              <details class="card">
                <summary>
                  <bdi>{entry.name}</bdi>{" "}
                  <small>{t.contest.plays(t.format.isolate(entry.file.shown), entry.plays)}</small>
                </summary>
                {entry.losingGame && <p>{t.contest.losesTo(spellGame(conditions, entry.losingGame).join(" "))}</p>}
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
