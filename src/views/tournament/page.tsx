import type { FC, PropsWithChildren } from "hono/jsx";
import type { TournamentView } from "../../engine/class/view";
import { gameInWords } from "../games";
import { Alert } from "../parts/forms";
import type { Page } from "../parts/layout";
import { ReloadIfOutdated, renderFragment } from "../parts/layout";
import { Live, Refresh } from "../parts/live";
import { classPath, type PageMode, roomPath, tournamentPath } from "../paths";
import { contestParts, OtherWorkshops } from "./contest";
import { gamesParts } from "./games";
import { Entrance } from "./player";
import type { TournamentParts, TournamentProps } from "./props";

function partsOf({ view, ...props }: TournamentProps): TournamentParts {
  return view.kind === "games" ? gamesParts({ ...props, view }) : contestParts({ ...props, view });
}

export function tournamentPage(props: TournamentProps): Page {
  const { pageContext, view, mode, error } = props;
  const path = tournamentPath(view.code, mode);
  const isBesideField =
    view.isHost && error?.field !== undefined && error.field !== "source" && error.field !== "player";
  const parts = partsOf(props);
  const content = (
    <Live
      t={pageContext.t}
      target="tournament"
      path={tournamentPath(view.code)}
      query={mode ? `?${mode}` : ""}
      hasSocket
      message={isBesideField ? undefined : error?.message}
    >
      <TournamentScreen {...props} parts={parts} />
      {parts.workshop ? parts.workshop.render() : <WithoutScripts {...props} />}
    </Live>
  );
  return {
    title: titleOf(props),
    path,
    content,
    styles: parts.styles,
    program: parts.program,
    isTimed: true,
    follows: staysPut(mode) ? undefined : view.latest.code,
  };
}

export function renderTournament(props: TournamentProps): string {
  return renderFragment(
    [<TournamentScreen {...props} parts={partsOf(props)} message={props.error?.message} />, <ReloadIfOutdated />],
    titleOf(props),
  );
}

function titleOf({ pageContext: { t }, view: { settings } }: TournamentProps): string {
  return settings.title === null ? t.tournament.name : t.format.isolate(settings.title);
}

const staysPut = (mode: PageMode): boolean => mode === "results" || mode === "workshop";

/** The class's latest tournament, if this page should go there by itself. */
function nextToFollow({ view: { next, latest, you }, mode }: TournamentProps): string | null {
  return next && you && !you.hasLeft && !staysPut(mode) ? latest.code : null;
}

/** A page with a name being typed into it, or the host's next tournament, must not reload. */
const WithoutScripts: FC<TournamentProps> = (props) => {
  const { code, you, isHost, phase, isActive } = props.view;
  const next = nextToFollow(props);
  if (next) return <Refresh path={tournamentPath(next)} seconds={0} />;
  if (you?.room && !you.hasLeft) return <Refresh path={roomPath(you.room)} seconds={0} />;
  if (!isActive || props.view.next || (isHost ? phase === "over" : !you)) return null;
  return <Refresh path={tournamentPath(code, props.mode)} seconds={you ? 4 : 15} />;
};

/** Whether the page must notice a lost socket within seconds. While pupils write programs, that would only cost quota. */
function isTimed({ isActive, next, you, isHost, kind, phase }: TournamentView): boolean {
  const isWriting = kind === "contest" && phase === "waiting";
  return isActive && !next && (isHost || phase === "playing" || (you !== null && !isWriting));
}

const TournamentScreen: FC<TournamentProps & { parts: TournamentParts; message?: string }> = ({
  parts,
  message,
  ...props
}) => {
  const {
    pageContext: { t },
    view,
    mode,
  } = props;
  const { code, classCode, settings, phase, you, isHost, showsStandings, isPaused } = view;
  const { tournament: words } = t;
  const state = isPaused ? words.isPaused : phase === "closing" && words.next.closing;
  const terms = [gameInWords(t, settings), words.modes[settings.mode](settings.minutes), parts.terms];
  return (
    <div
      id="tournament"
      data-revision={view.revision}
      data-phase={phase}
      data-code={code}
      data-page={[view.kind, parts.program, parts.workshop?.key].join()}
      data-timed={isTimed(view) ? "" : undefined}
      class={`stack ${!showsStandings ? "own" : mode ? "list" : "projector"}`}
    >
      <header>
        <div>
          <h1>
            {titleOf(props)} <code>{classCode}</code>
          </h1>
          <p>{terms.filter(Boolean).join(" · ")}</p>
        </div>
        <b id="state" role="status">
          {state}
        </b>
        {parts.clock}
      </header>
      <Alert message={message} />
      <div id="own" class="stack">
        {view.next && (
          <a
            id="to-next"
            class="button primary"
            href={tournamentPath(view.latest.code)}
            data-follow={nextToFollow(props) ? 0 : undefined}
          >
            {words.toNext}
          </a>
        )}
        {you ? parts.own : !isHost && <Entrance {...props} />}
      </div>
      <div id="board-area" class="stack">
        {phase === "over" ? parts.results : showsStandings && parts.field}
      </div>
      <div id="host-controls" class="actions">
        {isHost && parts.hostControls}
        <Links {...props}>{parts.links}</Links>
      </div>
    </div>
  );
};

const Links: FC<PropsWithChildren<TournamentProps>> = ({ children, ...props }) => {
  const { t } = props.pageContext;
  const { view, mode } = props;
  const { code, phase, previous, showsStandings, next, isHost, you } = view;
  const { tournament: words } = t;
  const isPrivate = view.kind === "contest" && view.isPrivate;
  return (
    <nav aria-label={words.name}>
      {mode
        ? !next && <a href={tournamentPath(code)}>{words.back}</a>
        : !isPrivate && (
            <a id="to-standings" href={tournamentPath(code, next ? "results" : "standings")}>
              {showsStandings ? words.everyone : words.standings}
            </a>
          )}
      {phase === "over" && showsStandings && !isPrivate && (
        <a id="csv" href={`${tournamentPath(code)}?format=csv`} download>
          {words.download}
        </a>
      )}
      {children}
      {isHost && (
        <a id="to-class" href={classPath(code)}>
          {t.classList.link}
        </a>
      )}
      {previous && (phase === "waiting" || mode) && (
        <a href={tournamentPath(previous, "results")}>{words.toPrevious}</a>
      )}
      {you && !isHost && <OtherWorkshops {...props} />}
    </nav>
  );
};
