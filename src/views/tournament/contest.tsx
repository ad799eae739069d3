import type { Child, FC } from "hono/jsx";
import { conditionsOf } from "../../engine/contest/settings";
import { fingerprint } from "../../engine/contest/work";
import type { ContestStanding, ContestView } from "../../engine/tournament/view";
import { AgainstExpert, Race } from "../contest/results";
import { Workshop } from "../contest/workshop";
import { GAME_STYLES } from "../games";
import { tournamentPath } from "../paths";
import { whySetAside } from "./data";
import { DeskResults, deskPath, errorInWords, HandedIn, progressOfPupil } from "./desk";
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
  const { code, classCode, settings, phase, you, isHost, showsStandings, desk } = props.view;
  const hasWorkshop = you !== null && !showsStandings && phase !== "over";
  const error = phase === "waiting" && errorInWords(t, you?.progress?.handInTest);
  return {
    styles: [...GAME_STYLES, "study", "tournament", "contest"],
    program: hasWorkshop ? "workshop" : phase === "over" ? "watch" : isHost ? "contest" : undefined,
    own: you && [
      <PlayerCard
        {...props}
        you={you}
        record={t.marks.ownMean(you.mean ?? 0)}
        next={
          phase !== "waiting"
            ? t.tournament.next[phase === "over" ? phase : "contest"]
            : error
              ? t.marks.handedInFails(error)
              : t.work.versionIn(you.programVersion)
        }
        isWarning={Boolean(error)}
        hasMoreToPlay={false}
        handIn={{ version: you.programVersion, fingerprint: fingerprint(desk?.program ?? null) }}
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
        {t.marks.download}
      </a>
    ),
    workshop: hasWorkshop && desk && (
      <Workshop
        t={t}
        conditions={conditionsOf(settings)}
        source={desk.work.draft ?? desk.program ?? undefined}
        player={{ id: you.id, classCode, path: tournamentPath(code), work: desk.work }}
      />
    ),
  };
}

/** For the host, it leads to that pupil's program. */
function nameOf({ code, isHost }: ContestView, { id, name }: ContestStanding): Child {
  const text = <bdi>{name}</bdi>;
  return isHost ? <a href={deskPath(code, id)}>{text}</a> : text;
}

/** The projector shows ticks and stars. Who has an error, and where, shows only when the host asks. */
const HandIns: FC<Props> = (props) => {
  const { t } = props.pageContext;
  const { players, isHost } = props.view;
  const count = players.filter(({ programVersion }) => programVersion > 0).length;
  const stuck = players.filter(({ progress }) => errorInWords(t, progress?.test)).length;
  function tile(id: number): Child {
    const [player] = players.filter((each) => each.id === id);
    const { programVersion, progress } = player;
    const hasFailed = errorInWords(t, progress?.handInTest) !== "";
    const tick = programVersion > 0 && (
      <b
        class={hasFailed ? "O" : "handed-in"}
        role="img"
        aria-label={hasFailed ? t.marks.progress.failed : t.marks.hasHandedIn}
      >
        {hasFailed ? "!" : "✓"}
      </b>
    );
    if (!isHost) return [nameOf(props.view, player), tick];
    return [
      nameOf(props.view, player),
      Boolean(progress?.stars) && <i>{`★${progress?.stars}`}</i>,
      tick,
      <small class={errorInWords(t, progress?.test) ? "progress O" : "progress"}>{progressOfPupil(t, player)}</small>,
    ];
  }
  return (
    <Field {...props}>
      {isHost && players.length > 0 && (
        <label id="details-switch" class="switch">
          <input type="checkbox" id="show-details" checked={props.mode !== null} hx-morph-skip />{" "}
          {t.marks.showDetails(stuck)}
        </label>
      )}
      <Names {...props} tile={tile} note={players.length > 0 ? t.marks.handedIn(count) : ""} />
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

const OwnMatches: FC<Props> = ({ pageContext: { t }, view }) => {
  const { results, desk } = view;
  if (!results || !desk) return null;
  return (
    <section id="own-matches" class="card">
      <h2>{desk.standing.fault ? t.contest.yoursSetAside : t.contest.yourMatches}</h2>
      <DeskResults t={t} view={view} desk={desk} />
      <HandedIn t={t} view={view} desk={desk} />
    </section>
  );
};

const Results: FC<Props> = (props) => {
  const { t } = props.pageContext;
  const { results, settings, players, isHost, champion, showsStandings } = props.view;
  const rows = players.map(
    ({ mean, ...player }): StandingRow =>
      mean === undefined
        ? { id: player.id, name: nameOf(props.view, player), score: "–" }
        : { id: player.id, rank: player.rank, name: nameOf(props.view, player), score: t.format.signed(mean, 1) },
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
            {nameOf(props.view, player)} <small>{whySetAside(t, player, settings)}</small>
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
        <NoPodium t={t} title={results ? t.contest.nonePlayed : t.tournament.noGames} />
      ) : (
        <Podium {...props} rows={rows.filter(({ rank }) => rank)} legend={t.contest.meanKey} />
      )}
      <ResultTabs tabs={tabs} mode={props.mode} />
    </>
  );
};
