import type { FC } from "hono/jsx";
import { Greeting, NameNote } from "../greeting";
import type { Page } from "../layout";
import { SCREENS } from "../screens";
import { ClaimOffer } from "./claim";
import { Room, roomHeading, roomTitle } from "./fragment";
import type { Scene } from "./scene";

export function roomPage(scene: Scene): Page {
  const { t, reader, room, path } = scene;
  const { game, variant, opponent } = room.settings;
  const content = (
    <div class={`sitting ${variant}`}>
      <Heading scene={scene} />
      <div class="table" hx-target:inherited="#room" hx-swap:inherited="outerMorph" hx-sync:inherited="drop">
        {(opponent === "friend" || room.you === null) && <Live scene={scene} />}
        <Room scene={scene} />
      </div>
      <aside>
        <section class="card">
          <h2>{t.lobby.rules}</h2>
          {SCREENS[game].rules(t, variant)}
          <p class="note">{t[game].keys}</p>
        </section>
        {room.token && <ClaimOffer scene={scene} token={room.token} />}
        {room.you === 0 && <NameNote reader={reader} />}
      </aside>
    </div>
  );
  return { title: roomTitle(scene), description: room.hasFreeSeat ? t.invite.preview : undefined, path, content };
}

const Heading: FC<{ scene: Scene }> = ({ scene }) => {
  const { reader, room, names, path } = scene;
  return room.you === null ? (
    <div class="greeting">
      <h1 id="heading">{roomHeading(scene)}</h1>
    </div>
  ) : (
    <Greeting reader={reader} welcome={roomHeading(scene)} name={names[room.you]} path={path} />
  );
};

/** The socket that pushes the room's changes, or a link where there can be none. */
const Live: FC<{ scene: Scene }> = ({ scene: { t, room, path } }) => {
  const refresh = (
    <a class="button" href={path}>
      {t.room.refresh}
    </a>
  );
  if (room.isCrowded && room.you === null) {
    return (
      <p class="note">
        {t.room.crowded} {refresh}
      </p>
    );
  }
  return (
    <>
      <div id="live" hx-ws:connect={`${path}/live`} />
      <p id="connection" class="toast" role="status" data-down={t.site.reconnecting} />
      <noscript>{refresh}</noscript>
    </>
  );
};
