import type { Child, FC } from "hono/jsx";
import type { ContestStanding, Desk } from "../../engine/class/contest-view";
import { conditionsOf } from "../../engine/contest/settings";
import type { TestResult } from "../../engine/contest/test-result";
import type { Version, Work } from "../../engine/contest/versions";
import type { GameId } from "../../engine/games";
import type { Messages } from "../../i18n/messages";
import { lengthOfMatch, MatchTable } from "../contest/results";
import { glimpseOf } from "../contest/work";
import { GAME_STYLES } from "../games";
import type { Page } from "../parts/layout";
import { classPath, deskPath, tournamentPath } from "../paths";
import { opponentInWords, whySetAside } from "./data";

// One pupil's program and how it did, which only they and the host see.

type DeskProps = { t: Messages; desk: Desk };

export function errorInWords({ marks: words, format }: Messages, test: TestResult | null | undefined): string {
  if (!test || test === "ran") return "";
  const kinds: Partial<Record<typeof test.kind, string>> = words.faults;
  return words.error(test.error ? format.isolate(test.error) : (kinds[test.kind] ?? words.faults.error), test.line);
}

/** For the host: how the writing is going, and what is handed in. */
export function progressOfPupil(t: Messages, { progress }: ContestStanding): string {
  if (!progress) return "";
  const { marks: words } = t;
  const { work, test, program, programTest, isBehind } = progress;
  return [
    errorInWords(t, test),
    words.work[work],
    program?.isCarried && words.carried,
    program?.isHostsChoice && words.enteredByHost,
    program && isBehind && words.hasNewer,
    errorInWords(t, programTest) && words.ticks.failed,
  ]
    .filter(Boolean)
    .join(" · ");
}

const lineOf = (test: TestResult | null): number | null => (typeof test === "object" ? (test?.line ?? null) : null);

const Source: FC<{ source: string; line?: number | null }> = ({ source, line }) => (
  <pre class="source">
    {source
      .trimEnd()
      .split("\n")
      .map((text, index) => (index + 1 === line ? <mark>{`${text}\n`}</mark> : <span>{`${text}\n`}</span>))}
  </pre>
);

/** Why it did not play, or its matches, each with a button that replays it in the page's #replay. */
export const DeskResults: FC<DeskProps & { isHost?: boolean }> = ({ t, desk, isHost }) => {
  const { code, settings, standing, matches } = desk;
  const conditions = conditionsOf(settings);
  const reason = whySetAside(t, standing, desk);
  if (reason) return <p class="alert">{reason}</p>;
  const named = matches.map((match) => ({ ...match, opponent: opponentInWords(t, match.opponent) }));
  const button = (index: number): Child => {
    const { stored, seat, opponent } = named[index];
    return (
      (isHost || stored.opening) && (
        <button
          type="button"
          id={`watch-${index}`}
          class="button scripted"
          data-match={JSON.stringify({ ...stored, conditions, seat, names: [standing.name, opponent] })}
          data-host-of={isHost ? tournamentPath(code) : undefined}
        >
          {t.contest.watch}
        </button>
      )
    );
  };
  return matches.length === 0 ? null : (
    <>
      <small>{t.contest.matchesOf(lengthOfMatch(t, conditions))}</small>
      <MatchTable t={t} matches={named} after={button} />
    </>
  );
};

/** The program that plays or played, with the line at which it stopped. */
export const Program: FC<{ desk: Desk }> = ({ desk: { program, standing } }) =>
  program && (
    <Source
      source={program.source}
      line={typeof standing.fault === "object" ? standing.fault.line : lineOf(program.test)}
    />
  );

/** Beside the editor, which may be at another `game`. */
export const LastResult: FC<DeskProps & { game: GameId }> = ({ t, desk, game }) => {
  const { code, settings, standing } = desk;
  const { mean, rank, proof } = standing;
  const title = settings.game === game ? t.marks.lastResult : `${t.marks.lastResult} (${t.games[settings.game].name})`;
  const reason = whySetAside(t, standing, desk);
  const figures =
    mean === undefined ? [] : [t.tournament.rank(rank), t.marks.ownMean(mean), proof && t.contest.proofs[proof]];
  return (
    <details id="own-matches">
      <summary>
        <b>{title}</b> · {reason ?? figures.filter(Boolean).join(" · ")}
      </summary>
      {standing.progress?.program?.isHostsChoice && <p>{t.marks.hostsChoice}</p>}
      {!reason && <DeskResults t={t} desk={desk} />}
      {reason && <Program desk={desk} />}
      <a href={tournamentPath(code, "results")}>{t.tournament.standings}</a>
    </details>
  );
};

const Versions: FC<{ t: Messages; work: Work; now: number }> = ({ t, work: { versions, stars, handIns }, now }) => {
  const notesOn = ({ id, at, test }: Version): string =>
    [
      t.format.ago((now - at) / 60_000),
      test === "ran" ? t.marks.work.ran : errorInWords(t, test),
      handIns.some(({ version }) => version === id) && t.marks.work.handed_in,
      "★".repeat(stars.filter(({ version, check }) => version === id && check !== "refuted").length),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <div id="all-versions">
      {versions.map((version, index) => (
        <details class="card">
          <summary>
            {notesOn(version)} <code dir="ltr">{glimpseOf(version.source, versions[index + 1]?.source)}</code>
          </summary>
          <pre>{version.source}</pre>
        </details>
      ))}
    </div>
  );
};

/** In large type, for a projector. */
export function deskPage(t: Messages, desk: Desk, work: Work, now: number): Page {
  const { code, standing, program } = desk;
  const [newest] = work.versions;
  const content = (
    <div id="desk" class="study">
      <h1>{standing.name}</h1>
      <p>
        {progressOfPupil(t, standing)} · <a href={tournamentPath(code)}>{t.tournament.back}</a> ·{" "}
        <a href={classPath(code)}>{t.classList.title}</a>
      </p>
      {program && [<h2>{t.marks.programTitle}</h2>, <Program desk={desk} />]}
      {newest &&
        newest.id !== program?.id && [
          <h2>{t.marks.newestTitle}</h2>,
          <Source source={newest.source} line={lineOf(newest.test)} />,
        ]}
      {standing.proof && <p id="proof">{t.contest.proofs[standing.proof]}</p>}
      <form id="replay" />
      <DeskResults t={t} desk={desk} isHost />
      {newest && [<h2>{t.marks.versionsTitle}</h2>, <Versions t={t} work={work} now={now} />]}
    </div>
  );
  return {
    title: standing.name,
    path: deskPath(code, standing.id),
    content,
    styles: [...GAME_STYLES, "study", "contest"],
    program: "watch",
  };
}
