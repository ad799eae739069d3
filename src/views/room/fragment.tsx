import type { Child, FC } from "hono/jsx";
import { deadlineOf } from "../../engine/room/clock";
import { gameInWords, screenOf } from "../games";
import { Alert } from "../parts/forms";
import { Greeting } from "../parts/greeting";
import { Icon } from "../parts/icon";
import { ReloadIfOutdated, renderFragment } from "../parts/layout";
import { Countdown } from "../parts/live";
import { withWholeScores } from "../parts/score";
import { drawnGameOf, type RoomContext, type RoomProps } from "../play/context";
import type { StatusLine } from "../play/game-screen";
import { Controls } from "./controls";
import { ENDING_ICONS, Farewell } from "./farewell";
import { Invitation, JoinForm } from "./invitation";
import { Notes, SecondName } from "./menu";
import { hasBegun, Opponent } from "./opponent";
import { Scoreboard } from "./scoreboard";
import { inviter, statusLineOf } from "./status-line";

/** What htmx swaps in, from an answer or a push. */
export function renderRoom(context: RoomContext): string {
  const statusLine = statusLineOf(context);
  return renderFragment(
    [<RoomScreen context={context} statusLine={statusLine} />, <ReloadIfOutdated />],
    roomTitle(context, statusLine),
  );
}

function heading(context: RoomContext): string {
  const { t, room, names } = context;
  if (room.tournament?.pausedAt && !room.result) return t.tournament.isPaused;
  if (room.you !== null && room.tournament && room.seats[room.you].name === null) return t.tournament.youWereRemoved;
  if (room.you !== null && room.tournament)
    return t.tournament.inRoom(names[room.you], room.tournament.ranks[room.you]);
  if (room.you !== null) return t.greeting.game(names[room.you], t.games[room.settings.game].name);
  if (room.status === "waiting") return t.invite.invitation(inviter(context), gameInWords(t, room.settings));
  return room.hasFreeSeat ? gameInWords(t, room.settings) : t.room.watching(...names);
}

/** The tab's title. Between friends it includes the status line, for a tab that is hidden. */
export function roomTitle(context: RoomContext, { detail, verdict, prompt }: StatusLine): string {
  const { t, room } = context;
  const game = t.games[room.settings.game].name;
  if (room.you === null) return room.status === "waiting" ? heading(context) : game;
  if (room.settings.opponent !== "friend") return game;
  const summary = [room.result && verdict, detail, prompt].filter(Boolean).join(" ");
  return [room.may.move && t.room.yourTurn, summary, game].filter(Boolean).join(" · ");
}

/** Ids keep focus, open folds and the live regions in place through a morph. */
export const RoomScreen: FC<RoomProps & { statusLine: StatusLine }> = ({ context, statusLine }) => {
  const { room } = context;
  const { game, options, opponent } = room.settings;
  const screen = screenOf(game);
  const showsGame = room.status === "playing" || room.status === "over";
  const hasOwnEnding = screen.hasOwnEnding?.(context);
  return (
    <div
      id="room"
      data-revision={room.revision}
      data-status={room.status}
      data-turn={room.turn}
      data-present={opponent === "friend" ? String(room.present) : undefined}
      data-timed={room.tournament?.deadline ? "" : undefined}
      class={`${game} ${options.variant}${hasBegun(room) ? " begun" : ""}`}
    >
      {!hasOwnEnding && <Header context={context} statusLine={statusLine} />}
      {!hasOwnEnding && !room.hasFreeSeat && <Scoreboard context={context} />}
      <div id="stage">{stageOf(context)}</div>
      <StatusCard context={context} statusLine={statusLine} />
      {showsGame && room.you !== null && screen.pad?.(context)}
      <Controls context={context} />
      {showsGame ? screen.side?.(context) : room.status === "stopped" && room.you !== null && screen.review?.(context)}
      <Notes context={context} />
    </div>
  );
};

function stageOf(context: RoomContext): Child {
  const { status, you, settings } = context.room;
  if (status === "waiting") return you === null ? <JoinForm context={context} /> : <Invitation context={context} />;
  const drawn = drawnGameOf(context);
  if (drawn) return <div id="drawn">{screenOf(drawn.game).picture?.(context.t, drawn.play)}</div>;
  return status === "stopped" ? <Farewell context={context} /> : screenOf(settings.game).stage(context);
}

/** The status line, which grows into a card when the game is over. */
const StatusCard: FC<RoomProps & { statusLine: StatusLine }> = ({ context: { room, message }, statusLine }) => {
  const { spoken, detail, verdict, tone, prompt } = statusLine;
  const isEnding = room.status === "over" && tone !== undefined;
  return (
    <div
      id="words"
      class={isEnding ? `ending ${tone}` : tone}
      data-sound={isEnding ? `final-${tone}` : (tone ?? "move")}
    >
      {isEnding && <Icon name={ENDING_ICONS[tone]} />}
      <p id="status" role="status" tabindex={-1} data-refocus={isEnding ? "" : undefined}>
        {/* New words are a new element, so that the old ones do not slide about. */}
        <span id={`report-${room.revision}`} class="stack">
          {spoken && <span class="unseen">{`${spoken} `}</span>}
          {detail && <span>{`${detail} `}</span>}
          {verdict && <b>{withWholeScores(`${verdict} `)}</b>}
          {prompt && <span>{`${prompt} `}</span>}
        </span>
      </p>
      <Alert message={message} />
    </div>
  );
};

const Header: FC<RoomProps & { statusLine: StatusLine }> = ({ context, statusLine }) => {
  const { pageContext, room, names, path, typedName } = context;
  if (room.you === null || room.tournament) return <PlainHeader context={context} heading={heading(context)} />;
  return (
    <Greeting
      pageContext={pageContext}
      welcome={heading(context)}
      name={names[room.you]}
      path={path}
      typedName={typedName}
      moreFields={<SecondName context={context} id="second-name" />}
    >
      {room.seats[1].kind === "bot" && <Opponent context={context} statusLine={statusLine} />}
    </Greeting>
  );
};

/** For those who cannot change their name here. In a tournament it has the clock. */
const PlainHeader: FC<RoomProps & { heading: string }> = ({ context: { t, room }, heading }) => (
  <div class="greeting">
    <h1 id="heading" aria-live="polite" class={room.tournament?.pausedAt && !room.result ? "alert" : undefined}>
      {heading}
    </h1>
    {room.tournament && <code id="tournament-code">{room.tournament.code}</code>}
    {room.tournament?.deadline && (
      <Countdown
        label={t.tournament.moveTime}
        milliseconds={room.tournament.deadline - (room.tournament.pausedAt ?? room.now)}
        deadline={deadlineOf(room)}
      />
    )}
  </div>
);
