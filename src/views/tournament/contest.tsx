import type { FC } from "hono/jsx";
import { conditionsOf } from "../../engine/contest/settings";
import type { ContestView } from "../../engine/tournament/view";
import { AgainstExpert, lengthOfMatch, MatchTable, Race } from "../contest/results";
import { Workshop } from "../contest/workshop";
import { tournamentAction } from "../parts/forms";
import { tournamentPath } from "../paths";
import { whySetAside } from "./data";
import { HostControls } from "./host";
import { PlayerCard } from "./player";
import type { TournamentParts, TournamentProps } from "./props";
import type { Tab } from "./results";
import { NoPodium, Podium, ResultTabs } from "./results";
import type { StandingRow } from "./standings";
import { Field, More, Names, Standings } from "./standings";

type Props = TournamentProps<ContestView>;

const SET_ASIDE_SHOWN = 6;

/** The page of a contest of programs. */
export function contestParts(props: Props): TournamentParts {
  const { t } = props.pageContext;
  const { code, settings, phase, you, isHost, showsStandings } = props.view;
  const hasWorkshop = you !== null && !showsStandings && phase === "waiting";
  return {
    styles: ["study", "tournament", "contest"],
    program: hasWorkshop ? "workshop" : isHost && phase !== "over" ? "contest" : undefined,
    own: you && [
      <PlayerCard
        {...props}
        you={you}
        record={t.contest.ownMean(you.mean ?? 0)}
        next={
          phase === "waiting"
            ? t.contest.versionIn(you.programVersion)
            : t.tournament.next[phase === "over" ? phase : "contest"]
        }
        hasMoreToPlay={false}
        programVersion={you.programVersion}
      />,
      !showsStandings && <OwnMatches {...props} />,
    ],
    field: phase === "waiting" ? <HandIns {...props} /> : <ContestRun {...props} />,
    results: <Results {...props} />,
    hostControls: [
      <HostControls {...props} />,
      phase === "waiting" && <p id="python-problem" class="alert" role="alert" hx-morph-skip />,
    ],
    links: isHost && (
      <a id="zip" href={`${tournamentPath(code)}?format=zip`} download>
        {t.contest.download}
      </a>
    ),
    workshop: hasWorkshop && (
      <Workshop t={t} conditions={conditionsOf(settings)} handInUrl={tournamentAction(code, "program").url} />
    ),
  };
}

const HandIns: FC<Props> = (props) => {
  const { players } = props.view;
  const ticked = players.filter(({ programVersion }) => programVersion > 0).map(({ id }) => id);
  return (
    <Field {...props}>
      <Names
        {...props}
        ticked={ticked}
        note={players.length > 0 ? props.pageContext.t.contest.handedIn(ticked.length) : ""}
      />
    </Field>
  );
};

/** The host's browser code fills this in as it plays. */
const ContestRun: FC<Props> = ({ pageContext: { t }, view: { code, isHost } }) => (
  <section id="field">
    <h2>{isHost ? t.contest.keepOpen : t.tournament.next.contest}</h2>
    {isHost && (
      <div id="contest-run" data-path={tournamentPath(code)} hx-morph-skip>
        <noscript>{t.contest.needsScripts}</noscript>
      </div>
    )}
  </section>
);

const OwnMatches: FC<Props> = ({ pageContext: { t }, view: { you, results, settings } }) => {
  if (!results || !you) return null;
  const matches = results.ownMatches.map((match) => ({
    ...match,
    opponent: match.opponent || t.contest.builtIn(t.opponents.expert),
  }));
  return (
    <section id="own-matches" class="card">
      <h2>{you.fault ? t.contest.yoursSetAside : t.contest.yourMatches(lengthOfMatch(t, conditionsOf(settings)))}</h2>
      {you.fault ? <p>{whySetAside(t, you, settings)}</p> : <MatchTable t={t} matches={matches} />}
    </section>
  );
};

const Results: FC<Props> = (props) => {
  const { t } = props.pageContext;
  const { results, settings, players, isHost, champion, showsStandings } = props.view;
  const rows = players.map(
    ({ id, rank, name, mean }): StandingRow =>
      mean === undefined
        ? { id, name: <bdi>{name}</bdi>, score: "–" }
        : { id, rank, name: <bdi>{name}</bdi>, score: t.format.signed(mean, 1) },
  );
  const failed = isHost ? players.filter(({ fault }) => fault) : [];
  const shown = failed.slice(0, props.mode ? undefined : SET_ASIDE_SHOWN);
  const { race, againstExpert = [] } = results ?? {};
  const tabs: Tab[] = [
    [
      "race",
      t.contest.race,
      againstExpert.length > 0 && [
        race && <Race t={t} conditions={conditionsOf(settings)} names={race.sides} record={race.record} />,
        <AgainstExpert t={t} matches={againstExpert} />,
      ],
    ],
    [
      "set-aside",
      t.contest.setAsideTitle,
      failed.length > 0 && [
        shown.map((player) => (
          <p class="set-aside">
            <bdi>{player.name}</bdi> <small>{whySetAside(t, player, settings)}</small>
          </p>
        )),
        <More t={t} count={failed.length - shown.length} />,
      ],
    ],
    [
      "standings",
      t.tournament.standings,
      showsStandings && <Standings {...props} rows={rows} legend={t.contest.meanKey} />,
    ],
  ];
  return (
    <>
      {champion === null ? (
        <NoPodium t={t} title={t.tournament.noGames} />
      ) : (
        <Podium {...props} rows={rows.filter(({ rank }) => rank)} />
      )}
      <ResultTabs tabs={tabs} mode={props.mode} />
    </>
  );
};
