import type { Child, FC } from "hono/jsx";
import { conditionsOf } from "../../engine/contest/settings";
import { AgainstExpert, MatchTable, Race } from "../contest/results";
import { tournamentPath } from "../paths";
import { whySetAside } from "./data";
import type { TournamentProps } from "./props";
import { More } from "./standings";

// The parts of a tournament's page that only a contest of programs has.

export type Tab = [id: string, title: string, content: Child];

const SET_ASIDE_SHOWN = 6;

/** The host's browser code fills this in as it plays. */
export const ContestRun: FC<TournamentProps> = ({ pageContext: { t }, view: { code, isHost } }) => (
  <section id="field">
    <h2>{isHost ? t.contest.keepOpen : t.tournament.next.contest}</h2>
    {isHost && (
      <div id="contest-run" data-path={tournamentPath(code)} hx-morph-skip>
        <noscript>{t.contest.needsScripts}</noscript>
      </div>
    )}
  </section>
);

export const OwnMatches: FC<TournamentProps> = ({ pageContext: { t }, view: { you, contest } }) => {
  if (!contest || !you?.program) return null;
  const matches = contest.ownMatches.map((match) => ({
    ...match,
    opponent: match.opponent || t.contest.builtIn(t.opponents.expert),
  }));
  return (
    <section id="own-matches" class="card">
      <h2>{you.program.fault ? t.contest.yoursSetAside : t.contest.yourMatches}</h2>
      {you.program.fault ? <p>{whySetAside(t, you.program)}</p> : <MatchTable t={t} matches={matches} />}
    </section>
  );
};

export function contestTabs({
  pageContext: { t },
  view: { contest, settings, players, isHost },
  mode,
}: TournamentProps): Tab[] {
  if (!contest) return [];
  const { race, againstExpert } = contest;
  const failed = isHost ? players.filter(({ program }) => program?.fault) : [];
  const shown = failed.slice(0, mode ? undefined : SET_ASIDE_SHOWN);
  return [
    [
      "race",
      t.contest.race,
      againstExpert.length > 0 && [
        race && <Race t={t} variant={conditionsOf(settings).variant} names={race.sides} throws={race.throws} />,
        <AgainstExpert t={t} matches={againstExpert} />,
      ],
    ],
    [
      "set-aside",
      t.contest.setAsideTitle,
      failed.length > 0 && [
        shown.map(({ name, program }) => (
          <p class="set-aside">
            <bdi>{name}</bdi> <small>{program && whySetAside(t, program)}</small>
          </p>
        )),
        <More t={t} count={failed.length - shown.length} />,
      ],
    ],
  ];
}
