import type { Child, FC } from "hono/jsx";
import { conditionsOf } from "../../engine/contest/settings";
import type { TestResult } from "../../engine/contest/work";
import type { ContestStanding, ContestView } from "../../engine/tournament/view";
import type { Messages } from "../../i18n/messages";
import { lengthOfMatch, MatchTable } from "../contest/results";
import { GAME_STYLES } from "../games";
import type { Page } from "../parts/layout";
import { tournamentPath } from "../paths";
import { whySetAside } from "./data";

// One pupil's program and how it did, which only they and the host see.

type Desk = NonNullable<ContestView["desk"]>;
type DeskProps = { t: Messages; view: ContestView; desk: Desk };

export const deskPath = (code: string, id: number): string => `${tournamentPath(code)}/players/${id}`;

export function errorInWords({ marks: words, format }: Messages, test: TestResult | null | undefined): string {
  return test && test !== "ran" ? words.progress.error(format.isolate(test.error), test.line) : "";
}

/** For the host: how the writing is going, and what is handed in. */
export function progressOfPupil(t: Messages, { progress, programVersion }: ContestStanding): string {
  if (!progress) return "";
  const { progress: words } = t.marks;
  const { test, hasDraft, stars, isLatest, handInTest } = progress;
  const writing = errorInWords(t, test) || (stars > 0 ? words.stars(stars) : hasDraft ? words.noStar : words.nothing);
  const ran = handInTest === null ? words.untested : handInTest === "ran" ? words.ran : words.failed;
  return [writing, ...(programVersion > 0 ? [isLatest ? words.latest : words.older, ran] : [])].join(" · ");
}

const Source: FC<{ source: string; line?: number | null }> = ({ source, line }) => (
  <pre class="source">
    {source
      .trimEnd()
      .split("\n")
      .map((text, index) => (index + 1 === line ? <mark>{`${text}\n`}</mark> : <span>{`${text}\n`}</span>))}
  </pre>
);

/** Why it was set aside, or its matches, each with a button that replays it. */
export const DeskResults: FC<DeskProps> = ({ t, view: { code, settings, isHost }, desk: { standing, matches } }) => {
  const conditions = conditionsOf(settings);
  if (standing.fault) return <p class="alert">{whySetAside(t, standing, settings)}</p>;
  const named = matches.map((match) => ({
    ...match,
    opponent: match.opponent || t.contest.builtIn(t.opponents.expert),
  }));
  const button = (index: number): Child => {
    const { sides, seat, opening, opponent } = named[index];
    const match = JSON.stringify({ conditions, sides, seat, opening, names: [standing.name, opponent] });
    return (
      (isHost || opening) && (
        <button
          type="button"
          id={`watch-${index}`}
          class="button scripted"
          data-match={match}
          data-host-of={isHost ? tournamentPath(code) : undefined}
        >
          {t.contest.watch}
        </button>
      )
    );
  };
  return (
    matches.length > 0 && (
      <>
        <small>{t.contest.matchesOf(lengthOfMatch(t, conditions))}</small>
        <form id="replay" hx-morph-skip />
        <MatchTable t={t} matches={named} after={button} />
      </>
    )
  );
};

export const HandedIn: FC<DeskProps> = ({ desk: { program, standing } }) => {
  const { fault, progress } = standing;
  const failure = [fault, progress?.handInTest].find((each) => typeof each === "object" && each !== null);
  return program === null ? null : <Source source={program} line={failure?.line} />;
};

/** In large type, for a projector. */
export function deskPage(t: Messages, view: ContestView, desk: Desk): Page {
  const { standing, work, program } = desk;
  const content = (
    <div id="desk" class="study">
      <h1>{standing.name}</h1>
      <p>
        {progressOfPupil(t, standing)} · <a href={tournamentPath(view.code)}>{t.tournament.back}</a>
      </p>
      {program !== null && [<h2>{t.marks.handedInTitle}</h2>, <HandedIn t={t} view={view} desk={desk} />]}
      {work.draft !== null &&
        work.draft !== program && [
          <h2>{t.marks.draftTitle}</h2>,
          <Source source={work.draft} line={typeof work.test === "object" ? work.test?.line : null} />,
        ]}
      <DeskResults t={t} view={view} desk={desk} />
    </div>
  );
  return {
    title: standing.name,
    path: deskPath(view.code, standing.id),
    content,
    styles: [...GAME_STYLES, "study", "contest"],
    program: "watch",
  };
}
