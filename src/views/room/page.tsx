import type { FC } from "hono/jsx";
import { Greeting, NameNote } from "../greeting";
import type { Page } from "../layout";
import { SCREENS } from "../screens";
import { ClaimOffer } from "./claim";
import { Room, roomTitle } from "./fragment";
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

const Heading: FC<{ scene: Scene }> = ({ scene: { t, reader, room, names, path } }) => {
  const game = t.games[room.settings.game].name;
  if (room.you !== null) {
    const name = names[room.you];
    return <Greeting reader={reader} welcome={t.greeting.game(name, game)} name={name} path={path} />;
  }
  return (
    <div class="greeting">
      <h1>{room.hasFreeSeat ? t.invite.invitation(names[0], game) : t.room.watching(...names)}</h1>
    </div>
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
