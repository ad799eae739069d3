import type { Child, FC } from "hono/jsx";
import type { ContestView } from "../../engine/class/contest-view";
import { conditionsOf } from "../../engine/contest/settings";
import { GAME_IDS } from "../../engine/games";
import { sum } from "../../engine/numbers";
import { Workshop } from "../contest/workshop";
import { GAME_STYLES } from "../games";
import { Confirm } from "../parts/confirm";
import { tournamentAction } from "../parts/forms";
import { tournamentPath } from "../paths";
import { ContestEnding, nameOf, namesOf } from "./contest-ending";
import { DeskResults, errorInWords, LastResult, Program, progressOfPupil } from "./desk";
import { HostControls } from "./host";
import { PlayerCard } from "./player";
import type { TournamentParts, TournamentProps } from "./props";
import { Field, Names } from "./standings";

type Props = TournamentProps<ContestView>;

/** The page of a contest of programs. */
export function contestParts(props: Props): TournamentParts {
  const { t } = props.pageContext;
  const { code, classCode, settings, phase, you, isHost, showsStandings, players, work, lastResult, now } = props.view;
  const hasWorkshop = you !== null && work !== null && !showsStandings;
  const isOver = phase === "over";
  return {
    styles: [...GAME_STYLES, "study", "tournament", "contest"],
    program: hasWorkshop ? "workshop" : isOver ? "watch" : isHost ? "contest" : undefined,
    own: you && [<OwnCard {...props} you={you} />, isOver && props.mode && !hasWorkshop && <OwnMatches {...props} />],
    field: phase === "waiting" ? <HandIns {...props} /> : <ContestRun {...props} />,
    results: !hasWorkshop && <ContestEnding {...props} />,
    hostControls: [
      <HostControls {...props} start={startAsking(props)} isBare={isOver && !props.mode} />,
      phase === "waiting" && [
        <p id="python-problem" class="alert" role="alert" hx-morph-skip />,
        <i
          id="new-stars"
          data-path={tournamentPath(code)}
          data-count={sum(players.map(({ progress }) => progress?.unconfirmedStars ?? 0))}
          hidden
        />,
      ],
    ],
    links: isHost && (
      <a id="zip" href={`${tournamentPath(code)}?format=zip`} download>
        {t.marks.download}
      </a>
    ),
    workshop: !hasWorkshop
      ? undefined
      : {
          key: JSON.stringify([you.id, settings.game, settings.options, settings.task, isOver]),
          render: () => (
            <Workshop
              t={t}
              conditions={conditionsOf(settings)}
              source={work.versions[0]?.source}
              player={{ id: you.id, classCode, path: tournamentPath(code), game: settings.game, work, now }}
              task={settings.task ?? undefined}
              lastResult={lastResult && <LastResult t={t} desk={lastResult} game={settings.game} />}
            />
          ),
        },
  };
}

/** A pupil's workshop at each other game that the class has had a contest at. */
export const OtherWorkshops: FC<TournamentProps> = ({ pageContext: { t }, view: { lastContests, kind, settings } }) => (
  <>
    {GAME_IDS.map((game) => {
      const code = lastContests[game];
      const isHere = kind === "contest" && settings.game === game;
      return code && !isHere && <a href={tournamentPath(code, "workshop")}>{t.marks.workshopAt(t.games[game].name)}</a>;
    })}
  </>
);

const OwnCard: FC<Props & { you: NonNullable<ContestView["you"]> }> = (props) => {
  const { t } = props.pageContext;
  const { you, view } = props;
  const error = view.phase === "waiting" && errorInWords(t, you.progress?.programTest);
  const whileWaiting = you.isCarried
    ? t.marks.yoursIsCarried
    : you.hasProgram
      ? t.marks.yoursIsIn
      : t.marks.yoursIsNotIn;
  const afterStart = view.phase === "over" ? t.marks.isOver : t.marks.hasStarted;
  return (
    <PlayerCard
      {...props}
      record={you.mean === undefined ? null : t.marks.ownMean(you.mean)}
      next={view.phase !== "waiting" ? afterStart : error ? t.marks.handedInFails(error) : whileWaiting}
      isWarning={Boolean(error)}
      handIn={{ version: view.desk?.program?.id, isCarried: you.isCarried }}
    />
  );
};

/** Start asks first, if anyone has work that they have not handed in. It overrules a hand-in only on request. */
function startAsking({ pageContext: { t }, view: { code, players } }: Props): Child {
  const behind = players.filter(({ progress }) => progress?.isBehind);
  if (behind.length === 0) return undefined;
  const offers = (["latest", "overrule"] as const).map((field) => {
    const offered = behind.filter(({ progress }) => progress?.offer === field);
    return (
      offered.length > 0 && (
        <label id={`offer-${field}`} class="switch">
          <input type="checkbox" name={field} value="1" checked={field === "latest"} hx-morph-skip />{" "}
          {t.marks.offers[field](namesOf(t, offered))}
        </label>
      )
    );
  });
  const question = t.marks.notHandedIn(behind.length, namesOf(t, behind));
  return (
    <Confirm t={t} {...tournamentAction(code, "start")} label={t.tournament.start} question={question} isPrimary>
      {offers}
    </Confirm>
  );
}

/** The projector shows ticks and stars. Who has an error, and where, shows only when the host asks. */
const HandIns: FC<Props> = (props) => {
  const { t } = props.pageContext;
  const { players, isHost, settings } = props.view;
  const carried = players.filter(({ isCarried }) => isCarried).length;
  const handedIn = players.filter(({ hasProgram }) => hasProgram).length - carried;
  const stuck = players.filter(({ progress }) => errorInWords(t, progress?.test)).length;
  function tile(id: number): Child {
    const [player] = players.filter((each) => each.id === id);
    const { hasProgram, isCarried, progress } = player;
    const state = isCarried ? "carried" : errorInWords(t, progress?.programTest) ? "failed" : "handedIn";
    const tick = hasProgram && (
      <b class={TICKS[state].class} role="img" aria-label={t.marks.ticks[state]} title={t.marks.ticks[state]}>
        {TICKS[state].sign}
      </b>
    );
    if (!isHost || !progress) return [nameOf(props.view, player), tick];
    const stars = progress.stars + progress.unconfirmedStars;
    return [
      nameOf(props.view, player),
      stars > 0 && <i>{`★${stars}`}</i>,
      tick,
      <small class={errorInWords(t, progress.test) ? "progress O" : "progress"}>{progressOfPupil(t, player)}</small>,
    ];
  }
  const note = [t.marks.handedIn(handedIn), carried > 0 && t.marks.carriedCount(carried)].filter(Boolean).join(" · ");
  return (
    <Field {...props}>
      {settings.task && (
        <p id="contest-task" dir="auto">
          {settings.task}
        </p>
      )}
      {isHost && players.length > 0 && (
        <label id="details-switch" class="switch">
          <input type="checkbox" id="show-details" checked={props.mode !== null} hx-morph-skip />{" "}
          {t.marks.showDetails(stuck)}
        </label>
      )}
      <Names {...props} tile={tile} note={players.length > 0 ? note : ""} keepsRest={isHost} />
    </Field>
  );
};

const TICKS = {
  handedIn: { class: "handed-in", sign: "✓" },
  failed: { class: "O", sign: "!" },
  carried: { class: "carried", sign: "↻" },
};

/** The host's browser code fills this in as it plays. */
const ContestRun: FC<Props> = ({ pageContext: { t }, view: { code, isHost } }) => (
  <section id="field">
    <h2>{isHost ? t.contest.keepOpen : t.marks.hasStarted}</h2>
    {isHost && (
      <div id="contest-run" data-path={tournamentPath(code)} hx-morph-skip>
        <noscript>{t.contest.needsScripts}</noscript>
      </div>
    )}
  </section>
);

const OwnMatches: FC<Props> = ({ pageContext: { t }, view: { desk, you } }) =>
  desk && you?.isEntered ? (
    <section id="own-matches" class="card">
      <h2>{desk.standing.fault && desk.program ? t.contest.yoursSetAside : t.contest.yourMatches}</h2>
      <form id="replay" hx-morph-skip />
      <DeskResults t={t} desk={desk} />
      <Program desk={desk} />
    </section>
  ) : null;
