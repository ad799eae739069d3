import type { FC } from "hono/jsx";
import { conditionsOf } from "../../engine/contest/settings";
import { Workshop } from "../contest/workshop";
import { gameInWords } from "../games";
import { Alert, tournamentAction } from "../parts/forms";
import type { Page } from "../parts/layout";
import { ReloadIfOutdated, renderFragment } from "../parts/layout";
import { Countdown, Live, Refresh } from "../parts/live";
import { roomPath, tournamentPath } from "../paths";
import { ContestRun, OwnMatches } from "./contest";
import { HostControls, JoinCode } from "./host";
import { Entrance, OwnPath, PlayerCard } from "./player";
import type { TournamentProps } from "./props";
import { Podium, ResultTabs } from "./results";
import { Bracket, Names, Standings } from "./standings";

export function tournamentPage(props: TournamentProps): Page {
  const { pageContext, view, mode, error } = props;
  const path = tournamentPath(view.code, mode);
  const isBesideField = view.phase === "over" && error?.field !== undefined && error.field !== "player";
  const isContest = view.settings.mode === "programs";
  const hasWorkshop = isContest && view.you !== null && !view.showsStandings && view.phase === "waiting";
  const program = hasWorkshop ? "workshop" : isContest && view.isHost && view.phase !== "over" ? "contest" : undefined;
  const content = (
    <Live
      t={pageContext.t}
      target="tournament"
      path={tournamentPath(view.code)}
      query={mode ? `?${mode}` : ""}
      hasSocket
      message={isBesideField ? undefined : error?.message}
    >
      <TournamentScreen {...props} />
      {hasWorkshop && (
        <Workshop
          t={pageContext.t}
          conditions={conditionsOf(view.settings)}
          handInUrl={tournamentAction(view.code, "program").url}
        />
      )}
      {!hasWorkshop && <WithoutScripts {...props} />}
    </Live>
  );
  return {
    title: titleOf(props),
    path,
    content,
    styles: isContest ? ["study", "tournament", "contest"] : ["tournament"],
    program,
    follows: view.next ? undefined : view.code,
  };
}

export function renderTournament(props: TournamentProps): string {
  return renderFragment(
    [<TournamentScreen {...props} message={props.error?.message} />, <ReloadIfOutdated />],
    titleOf(props),
  );
}

function titleOf({ pageContext: { t }, view: { settings } }: TournamentProps): string {
  return settings.title === null ? t.tournament.name : t.format.isolate(settings.title);
}

/** The next tournament, if this page should go there by itself. */
function nextToFollow({ view: { next, you }, mode }: TournamentProps): string | null {
  return you && !you.hasLeft && mode !== "results" ? next : null;
}

/** A page with a name being typed into it, or the host's next tournament, must not reload. */
const WithoutScripts: FC<TournamentProps> = (props) => {
  const { code, you, isHost, phase, isActive } = props.view;
  const next = nextToFollow(props);
  if (next) return <Refresh path={tournamentPath(next)} seconds={0} />;
  if (you?.room && !you.hasLeft) return <Refresh path={roomPath(you.room)} seconds={0} />;
  if (!isActive || (isHost ? phase === "over" : !you)) return null;
  return <Refresh path={tournamentPath(code, props.mode)} seconds={you ? 4 : 15} />;
};

const TournamentScreen: FC<TournamentProps & { message?: string }> = ({ message, ...props }) => {
  const {
    pageContext: { t },
    view,
    mode,
  } = props;
  const { code, settings, phase, you, isHost, showsStandings, timeLeft, isPaused } = view;
  const { tournament: words } = t;
  const state = phase === "closing" ? words.next.closing : isPaused && words.isPaused;
  const terms = [
    gameInWords(t, settings),
    words.modes[settings.mode](settings.minutes),
    settings.mode !== "programs" && words.secondsAMove(settings.clock),
  ];
  return (
    <div
      id="tournament"
      data-revision={view.revision}
      data-phase={phase}
      data-timed={view.isActive && (you || isHost || phase === "playing") ? "" : undefined}
      class={`stack ${!showsStandings ? "own" : mode ? "list" : "projector"}`}
    >
      <header>
        <div>
          <h1>
            {titleOf(props)} <code>{code}</code>
          </h1>
          <p>{terms.filter(Boolean).join(" · ")}</p>
        </div>
        <b id="state" role="status">
          {state}
        </b>
        {timeLeft !== null && (
          <Countdown label={words.timeLeft} milliseconds={timeLeft} deadline={isPaused ? null : view.endsAt} />
        )}
      </header>
      <Alert message={message} />
      <div id="own" class="stack">
        {view.next && (
          <a
            id="to-next"
            class="button primary"
            href={tournamentPath(view.next)}
            data-follow={nextToFollow(props) ? 0 : undefined}
          >
            {words.toNext}
          </a>
        )}
        {you ? <PlayerCard {...props} you={you} /> : !isHost && <Entrance {...props} />}
        {!showsStandings && <OwnMatches {...props} />}
        {!showsStandings && view.path.length > 0 && <OwnPath {...props} />}
      </div>
      <div id="board-area" class="stack">
        {phase === "over" ? [<Podium {...props} />, <ResultTabs {...props} />] : showsStandings && <Field {...props} />}
      </div>
      <div id="host-controls" class="actions">
        {isHost && <HostControls {...props} />}
        <Links {...props} />
      </div>
    </div>
  );
};

/** Before the end: the way in while there is one, and who is here or how they stand. */
const Field: FC<TournamentProps> = (props) => {
  const { phase, bracket, isDropIn } = props.view;
  const { tournament: words } = props.pageContext.t;
  const isContestOn = props.view.settings.mode === "programs" && phase !== "waiting";
  if (isContestOn) return <ContestRun {...props} />;
  const hasBracket = bracket.length > 0;
  return (
    <>
      {!props.mode && (phase === "waiting" || (phase === "playing" && isDropIn)) && <JoinCode {...props} />}
      <section id="field">
        {phase === "waiting" && <Names {...props} />}
        {hasBracket && [<h2 class="unseen">{words.bracket}</h2>, <Bracket {...props} />]}
        {phase !== "waiting" && (!hasBracket || props.mode) && [<h2>{words.standings}</h2>, <Standings {...props} />]}
      </section>
    </>
  );
};

const Links: FC<TournamentProps> = ({
  pageContext: { t },
  view: { code, phase, previous, showsStandings, next, isHost, settings },
  mode,
}) => {
  const { tournament: words } = t;
  return (
    <nav aria-label={words.name}>
      {mode ? (
        !next && <a href={tournamentPath(code)}>{words.back}</a>
      ) : (
        <a id="to-standings" href={tournamentPath(code, next ? "results" : "standings")}>
          {showsStandings ? words.everyone : words.standings}
        </a>
      )}
      {phase === "over" && showsStandings && (
        <a id="csv" href={`${tournamentPath(code)}?format=csv`} download>
          {words.download}
        </a>
      )}
      {isHost && settings.mode === "programs" && (
        <a id="zip" href={`${tournamentPath(code)}?format=zip`} download>
          {t.contest.download}
        </a>
      )}
      {previous && (phase === "waiting" || mode) && (
        <a href={tournamentPath(previous, "results")}>{words.toPrevious}</a>
      )}
    </nav>
  );
};
