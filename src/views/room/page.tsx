import type { FC } from "hono/jsx";
import { Greeting, NameNote } from "../greeting";
import type { Page } from "../layout";
import { screenOf } from "../screens";
import { ClaimOffer } from "./claim";
import type { RoomContext } from "./context";
import { Room, roomHeading, roomTitle } from "./fragment";

export function roomPage(context: RoomContext): Page {
  const { t, reader, room, path } = context;
  const {
    game,
    opponent,
    options: { variant },
  } = room.settings;
  const content = (
    <div class={`room ${variant}`}>
      <Heading context={context} />
      <div class="table" hx-target:inherited="#room" hx-swap:inherited="outerMorph" hx-sync:inherited="drop">
        {(opponent === "friend" || room.you === null) && <Live context={context} />}
        <Room context={context} />
      </div>
      <aside>
        <section class="card">
          <h2>{t.lobby.rules}</h2>
          {screenOf(game).rules(t, variant)}
          <p class="note">{t[game].keys}</p>
        </section>
        {room.token && <ClaimOffer context={context} token={room.token} />}
        {room.you === 0 && <NameNote reader={reader} />}
      </aside>
    </div>
  );
  return { title: roomTitle(context), description: room.hasFreeSeat ? t.invite.preview : undefined, path, content };
}

const Heading: FC<{ context: RoomContext }> = ({ context }) => {
  const { reader, room, names, path } = context;
  return room.you === null ? (
    <div class="greeting">
      <h1 id="heading">{roomHeading(context)}</h1>
    </div>
  ) : (
    <Greeting reader={reader} welcome={roomHeading(context)} name={names[room.you]} path={path} />
  );
};

/** The socket that pushes the room's changes, or a link where there can be none. */
const Live: FC<{ context: RoomContext }> = ({ context: { t, room, path } }) => {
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
