import { html } from "hono/html";
import type { Child, FC } from "hono/jsx";
import { Alert } from "../fields";
import { renderFragment } from "../layout";
import { SCREENS } from "../screens";
import { Farewell } from "./farewell";
import { ActionButton, StopButton } from "./forms";
import type { GameScreen } from "./game-screen";
import { Invitation, JoinForm } from "./invitation";
import { mayMove, type Scene } from "./scene";
import { Scoreboard } from "./scoreboard";

/** What htmx swaps in, from an answer or a push. A seat may have been taken or moved, so the heading comes too. */
export function renderRoom(scene: Scene): string {
  const heading = html`<h1 id="heading" hx-swap-oob="innerMorph">${roomHeading(scene)}</h1>`;
  return renderFragment([<Room scene={scene} />, heading], roomTitle(scene));
}

export function roomHeading({ t, room, names }: Scene): string {
  const game = t.games[room.settings.game].name;
  if (room.you !== null) return t.greeting.game(names[room.you], game);
  return room.hasFreeSeat ? t.invite.invitation(names[0], game) : t.room.watching(...names);
}

export function roomTitle(scene: Scene): string {
  const { t, room } = scene;
  const game = t.games[room.settings.game].name;
  if (room.status === "waiting" && room.you === null) return roomHeading(scene);
  return room.settings.opponent === "friend" && mayMove(scene) ? `${t.room.yourTurn} · ${game}` : game;
}

/** The part of the page that changes. Ids keep focus and the live regions in place through a morph. */
export const Room: FC<{ scene: Scene }> = ({ scene }) => {
  const { room, message } = scene;
  const screen = SCREENS[room.settings.game];
  const { stage, report, controls, notes } = partsOf(scene, screen);
  return (
    <div id="room" data-revision={room.revision} data-status={room.status}>
      {!room.hasFreeSeat && <Scoreboard scene={scene} screen={screen} />}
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

function partsOf(scene: Scene, screen: GameScreen): Parts {
  const { t, room } = scene;
  const isPlayer = room.you !== null;
  switch (room.status) {
    case "waiting":
      return {
        stage: isPlayer ? <Invitation scene={scene} /> : <JoinForm scene={scene} />,
        report: isPlayer ? t.invite.waiting : t.invite.seatFree,
        controls: null,
      };
    case "playing":
      return {
        stage: screen.stage(scene),
        report: [arrival(scene), screen.report(scene)],
        controls: screen.controls(scene),
        notes: screen.notes?.(scene),
      };
    case "over":
      return {
        stage: screen.stage(scene),
        report: [screen.report(scene), " ", rematchOffer(scene) ?? (isPlayer && t.room.askAgain)],
        controls: (
          <PlayOn scene={scene}>
            {screen.afterGame?.(scene)}
            <StopButton scene={scene} />
          </PlayOn>
        ),
        notes: screen.notes?.(scene),
      };
    case "stopped":
      return {
        stage: <Farewell scene={scene} />,
        report: rematchOffer(scene) ?? (isPlayer ? t.farewell.stopped : t.farewell.over),
        controls: (
          <PlayOn scene={scene}>
            <a class="button" href="/lobby">
              {t.site.lobby}
            </a>
          </PlayOn>
        ),
        notes: isPlayer && screen.review?.(scene),
      };
  }
}

const PlayOn: FC<{ scene: Scene; children: Child }> = ({ scene, children }) => {
  const { t, room, sides } = scene;
  const isMatch = room.settings.opponent === "friend" || ("bestOf" in room.settings && room.settings.bestOf !== null);
  return (
    <div id="actions" class="actions">
      <ActionButton
        scene={scene}
        action="again"
        label={isMatch ? t.room.rematch : t.room.again}
        isIdle={room.rematch[sides[0]]}
      />
      {children}
    </div>
  );
};

/** Tells everyone but the guest that the guest is here, until the first decision is made. */
function arrival({ t, room, names }: Scene): string {
  return room.settings.opponent === "friend" && room.turn === 0 && room.you !== 1 ? `${t.room.joined(names[1])} ` : "";
}

function rematchOffer({ t, room, names, sides }: Scene): string | null {
  const asker = sides.find((seat) => room.rematch[seat]);
  if (asker === undefined) return null;
  return asker === room.you ? t.room.waitingFor(names[sides[1]]) : t.room.wantsRematch(names[asker]);
}
