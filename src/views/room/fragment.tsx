import type { Child, FC } from "hono/jsx";
import { type AnyGame, gameOf } from "../../engine/games";
import { Alert } from "../fields";
import { renderFragment } from "../layout";
import { screenOf } from "../screens";
import type { RoomContext } from "./context";
import { Farewell } from "./farewell";
import { ActionButton, StopButton } from "./forms";
import type { GameScreen } from "./game-screen";
import { Invitation, JoinForm } from "./invitation";
import { Scoreboard } from "./scoreboard";

/** What htmx swaps in, from an answer or a push. A seat may have been taken or moved, so the heading comes too. */
export function renderRoom(context: RoomContext): string {
  const heading = (
    <h1 id="heading" hx-swap-oob="innerMorph">
      {roomHeading(context)}
    </h1>
  );
  return renderFragment([<Room context={context} />, heading], roomTitle(context));
}

export function roomHeading({ t, room, names }: RoomContext): string {
  const game = t.games[room.settings.game].name;
  if (room.you !== null) return t.greeting.game(names[room.you], game);
  return room.hasFreeSeat ? t.invite.invitation(names[0], game) : t.room.watching(...names);
}

export function roomTitle(context: RoomContext): string {
  const { t, room } = context;
  const game = t.games[room.settings.game].name;
  if (room.status === "waiting" && room.you === null) return roomHeading(context);
  return room.settings.opponent === "friend" && room.may.move ? `${t.room.yourTurn} · ${game}` : game;
}

/** The part of the page that changes. Ids keep focus and the live regions in place through a morph. */
export const Room: FC<{ context: RoomContext }> = ({ context }) => {
  const { room, message } = context;
  const screen = screenOf(room.settings.game);
  const { stage, report, controls, notes } = partsOf(context, screen);
  return (
    <div id="room" data-revision={room.revision} data-status={room.status}>
      {!room.hasFreeSeat && <Scoreboard context={context} screen={screen} />}
      {stage}
      <div id="words">
        <p id="status" role="status">
          {/* New words are a new element, so that the old ones do not slide about. */}
          <span id={`report-${room.revision}`}>{report}</span>
        </p>
        <Alert message={message} />
      </div>
      {room.you !== null && controls}
      {notes}
    </div>
  );
};

interface Parts {
  stage: Child;
  report: Child;
  controls: Child;
  notes?: Child;
}

function partsOf(context: RoomContext, screen: GameScreen<AnyGame>): Parts {
  const { t, room } = context;
  const isPlayer = room.you !== null;
  switch (room.status) {
    case "waiting":
      return {
        stage: isPlayer ? <Invitation context={context} /> : <JoinForm context={context} />,
        report: isPlayer ? t.invite.waiting : t.invite.seatFree,
        controls: null,
      };
    case "playing":
      return {
        stage: screen.stage(context),
        report: [arrival(context), screen.report(context)],
        controls: screen.controls(context),
        notes: screen.notes?.(context),
      };
    case "over":
      return {
        stage: screen.stage(context),
        report: [screen.report(context), " ", rematchOffer(context) ?? (isPlayer && t.room.askAgain)],
        controls: (
          <PlayOn context={context}>
            {screen.afterGame?.(context)}
            <StopButton context={context} />
          </PlayOn>
        ),
        notes: screen.notes?.(context),
      };
    case "stopped":
      return {
        stage: <Farewell context={context} />,
        report: rematchOffer(context) ?? (isPlayer ? t.farewell.stopped : t.farewell.over),
        controls: (
          <PlayOn context={context}>
            <a class="button" href="/lobby">
              {t.site.lobby}
            </a>
          </PlayOn>
        ),
        notes: isPlayer && screen.review?.(context),
      };
  }
}

const PlayOn: FC<{ context: RoomContext; children: Child }> = ({ context, children }) => {
  const { t, room, sides } = context;
  const isMatch =
    room.settings.opponent === "friend" || (room.result !== null && gameOf(room.settings.game).counts === "rounds");
  return (
    <div id="actions" class="actions">
      <ActionButton
        context={context}
        action="again"
        label={isMatch ? t.room.rematch : t.room.again}
        isIdle={room.rematch[sides[0]]}
      />
      {children}
    </div>
  );
};

/** Tells everyone but the guest that the guest is here, until the first decision is made. */
function arrival({ t, room, names }: RoomContext): string {
  return room.settings.opponent === "friend" && room.turn === 0 && room.you !== 1 ? `${t.room.joined(names[1])} ` : "";
}

function rematchOffer({ t, room, names, sides }: RoomContext): string | null {
  const asker = sides.find((seat) => room.rematch[seat]);
  if (asker === undefined) return null;
  return asker === room.you ? t.room.waitingFor(names[sides[1]]) : t.room.wantsRematch(names[asker]);
}
