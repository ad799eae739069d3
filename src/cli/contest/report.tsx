import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import { THREE_BY_THREE } from "../../engine/board/board";
import { spellCell } from "../../engine/board/notation";
import { programmingOf } from "../../engine/contest/games";
import type { Match } from "../../engine/contest/match";
import { playsAsInCs50 } from "../../engine/contest/program";
import type { Proof, Proofs, Proved } from "../../engine/contest/proof";
import type { OwnMatch } from "../../engine/contest/ranking";
import { matchesOf, rankClass, withRanks } from "../../engine/contest/ranking";
import { matchOfBestTwo } from "../../engine/contest/results";
import { choiceOf, type SeededConditions } from "../../engine/contest/settings";
import { rankStrategies, type StrategyStanding } from "../../engine/lab/round-robin";
import { tidyName } from "../../engine/names";
import { mapPair } from "../../engine/seats";
import { ticTacToe } from "../../engine/tictactoe/game";
import type { Messages } from "../../i18n/messages";
import { programScreenOf } from "../../views/contest/games";
import { AgainstExpert, builtInName, ClassRanking, lengthOfMatch, MatchTable, Race } from "../../views/contest/results";
import { gameInWords } from "../../views/games";
import { spreadsheetCsv } from "../../views/parts/csv";
import type { Found, FoundEntry, Ignored, Named, SetAside } from "./entries";
import styles from "./report.css";

export interface Results extends Pick<Found, "setAside" | "ignored"> {
  conditions: SeededConditions;
  played: Match[];
  /** Those that played every match, each with the function that played, and on 3 x 3 its proof. */
  entries: (FoundEntry & { plays: string; proved?: Proved })[];
  proofs: Proofs;
  warnings: SetAside[];
}

export function nameInWords(t: Messages, entries: Named[], id: string): string {
  return entries.find((entry) => entry.id === id)?.name ?? t.contest.builtIn(builtInName(t, id));
}

interface ResultsJson {
  seed: string;
  ranking: (StrategyStanding & {
    rank: number;
    name?: string;
    file?: string;
    plays?: string;
    classMean?: number;
    classRank?: number;
    proof?: Proof;
    losingGame?: string[] | null;
  })[];
  failed: SetAside[];
  warnings: SetAside[];
  ignored: Ignored[];
}

const spellGame = (cells: number[]): string[] => cells.map((cell) => spellCell(THREE_BY_THREE, cell));

export function resultsJson(results: Results): ResultsJson {
  const { played, conditions, entries, proofs, setAside, warnings, ignored } = results;
  const inClass = rankClass(played, conditions, proofs);
  const ranking = withRanks(rankStrategies(played, conditions.rounds)).map((standing) => {
    const entry = entries.find(({ id }) => id === standing.id);
    if (!entry) return standing;
    const { name, file, plays, proved } = entry;
    const place = inClass.find(({ id }) => id === standing.id);
    const proof = proved && {
      proof: proved.proof,
      losingGame: proved.losingGame ? spellGame(proved.losingGame) : null,
    };
    return { ...standing, name, file: file.shown, plays, classMean: place?.mean, classRank: place?.rank, ...proof };
  });
  return { seed: String(conditions.programSeed), ranking, failed: setAside, warnings, ignored };
}

export function rankingText(t: Messages, { played, conditions, entries, proofs }: Results): string {
  const lines = rankClass(played, conditions, proofs).map(({ id, mean, rank }) => {
    const name = t.format.isolate(nameInWords(t, entries, id));
    const proof = proofs[id] ? `  (${t.contest.proofs[proofs[id]]})` : "";
    return `${String(rank).padStart(4)}  ${mean.toFixed(1).padStart(6)}  ${name}${proof}`;
  });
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
export function resultsCsv(results: Results): string {
  const { ranking, failed } = resultsJson(results);
  const ids = ranking.map(({ id }) => id);
  const hasProofs = programmingOf(results.conditions.game).hasFewPositions;
  const rounded = (value?: number): number | string => (value === undefined ? "" : Number(value.toFixed(2)));
  const inClass = rankClass(results.played, results.conditions, results.proofs).map(({ id }) => id);
  const rows = [...new Set([...inClass, ...ids])].map((id) => {
    const { rank, mean, against, name = "", classRank = "", classMean, proof = "" } = ranking[ids.indexOf(id)];
    const edges = ids.map((other) => rounded(against[other]));
    return [rank, id, rounded(mean), ...edges, name, classRank, rounded(classMean), "", ...(hasProofs ? [proof] : [])];
  });
  const setAside = failed.map(({ id, name, reason }) => {
    const edges = ids.map(() => "");
    return ["", id, "", ...edges, name, "", "", reason.split("\n")[0], ...(hasProofs ? [""] : [])];
  });
  const headings = ["rank", "id", "mean", ...ids, "name", "class_rank", "class_mean", "reason"];
  return spreadsheetCsv([[...headings, ...(hasProofs ? ["proof"] : [])], ...rows, ...setAside]);
}

const LosingGame: FC<{ t: Messages; moves: number[]; plays: string }> = ({ t, moves, plays }) => {
  const view = ticTacToe.view({ variant: "classic", starter: 0, moves, justUndone: false }, null);
  return (
    <>
      <p>{t.contest.losesTo(spellGame(moves).join(" "))}</p>
      <p>
        {programScreenOf("tictactoe").whyLost?.(t, view).words} {playsAsInCs50(plays) && t.contest.setOrder}
      </p>
    </>
  );
};

/** One file that needs nothing else, so that it can be mailed or posted. */
export function reportHtml(t: Messages, results: Results): string {
  const { conditions, played, entries, proofs } = results;
  const name = (id: string): string => nameInWords(t, entries, id);
  const ranking = rankClass(played, conditions, proofs);
  const race = matchOfBestTwo(played, conditions, proofs);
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
        <style>{raw(styles)}</style>
      </head>
      <body>
        <main>
          <h1>{t.lab.contest}</h1>
          <p>{`${gameInWords(t, choiceOf(conditions))} · ${t.lab.seed} ${conditions.programSeed}`}</p>
          {ranking.length > 0 && (
            <section class="card">
              <h2>{t.contest.classRanking}</h2>
              <ClassRanking
                t={t}
                ranking={ranking.map((place) => ({ ...place, name: name(place.id), proof: proofs[place.id] }))}
              />
              <small>{t.contest.meanKey}</small>
              {race && [
                <h3>{t.contest.race}</h3>,
                <Race t={t} conditions={conditions} names={mapPair(race.sides, name)} record={race.record} />,
              ]}
              <AgainstExpert t={t} matches={againstExpert} conditions={conditions} />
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
                {entry.proved?.losingGame && <LosingGame t={t} moves={entry.proved.losingGame} plays={entry.plays} />}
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
