import type { FC } from "hono/jsx";
import type { TournamentView } from "../../engine/tournament/view";
import { Alert } from "../parts/forms";
import { gameInWords } from "../parts/game-words";
import { type Page, ReloadIfOutdated, renderFragment } from "../parts/layout";
import { Countdown, Live, Refresh } from "../parts/live";
import { isolate, type Reader } from "../parts/reader";
import { roomPath } from "../room/context";
import type { TournamentProps } from "./data";
import { STANDINGS, tournamentPath } from "./data";
import { HostControls, JoinCode } from "./host";
import { PlayerCard, TournamentJoinForm } from "./player";
import { Board, Games, Podium } from "./standings";

export interface TournamentFeedback {
  message?: string;
  typedName?: string;
}

export function tournamentPage(reader: Reader, view: TournamentView, { message, typedName }: TournamentFeedback): Page {
  const path = tournamentPath(view.code);
  const query = view.showsStandings && view.you && !view.isHost ? STANDINGS : "";
  const content = (
    <Live t={reader.t} target="tournament" path={path} query={query} hasSocket message={message}>
      <Tournament reader={reader} view={view} typedName={typedName} />
      <WithoutScripts view={view} path={path + query} />
    </Live>
  );
  return { title: titleOf(reader, view), path: path + query, content, styles: "tournament" };
}

export function renderTournament(reader: Reader, view: TournamentView, { message }: TournamentFeedback = {}): string {
  return renderFragment(
    [<Tournament reader={reader} view={view} message={message} />, <ReloadIfOutdated />],
    titleOf(reader, view),
  );
}

function titleOf({ t }: Reader, { settings }: TournamentView): string {
  return settings.title === null ? t.tournament.name : isolate(settings.title);
}

/** A page that is left open asks less and less often. One with a name being typed into it must not reload. */
const WithoutScripts: FC<{ view: TournamentView; path: string }> = ({ view, path }) => {
  const { you, isHost, phase, idleFor } = view;
  if (you?.room) return <Refresh path={roomPath(you.room)} seconds={0} />;
  if (phase === "over" || !(you || isHost)) return null;
  return <Refresh path={path} seconds={Math.max(isHost ? 15 : 3, Math.round(idleFor / 3000))} />;
};

const Tournament: FC<TournamentFeedback & TournamentProps> = ({ reader, view, message, typedName }) => {
  const { t } = reader;
  const { settings, phase, you, isHost, showsStandings, timeLeft, closedBecause } = view;
  const mode = t.tournament.modes[settings.mode](settings.minutes);
  return (
    <div
      id="tournament"
      data-revision={view.revision}
      data-phase={phase}
      data-timed={view.isInPlay ? "" : undefined}
      class={showsStandings ? "stack projector" : "stack own"}
    >
      <header>
        <div>
          <h1>{titleOf(reader, view)}</h1>
          <p>{[gameInWords(t, settings), mode, t.tournament.secondsAMove(settings.clock)].join(" · ")}</p>
        </div>
        {timeLeft !== null && <Countdown label={t.tournament.timeLeft} milliseconds={timeLeft} />}
      </header>
      <Alert message={message} />
      {you && <PlayerCard t={t} view={view} you={you} />}
      {!you && !isHost && <TournamentJoinForm reader={reader} view={view} typedName={typedName} />}
      {phase === "over" && <Podium t={t} view={view} />}
      {showsStandings && (
        <div id="board-area" class="stack">
          <div id="sidebar" class="stack">
            {!closedBecause && <JoinCode reader={reader} view={view} />}
            <HostControls t={t} view={view} />
          </div>
          <Board t={t} view={view} />
          <Games t={t} view={view} />
        </div>
      )}
      {!you && isHost && !closedBecause && (
        <details id="host-plays">
          <summary>{t.tournament.playToo}</summary>
          <TournamentJoinForm reader={reader} view={view} typedName={typedName} />
        </details>
      )}
    </div>
  );
};
