import type { FC } from "hono/jsx";
import { Hidden, NameField, NEEDS_COOKIES } from "../parts/forms";
import { gameInWords } from "../parts/game-words";
import { NameForm } from "../parts/greeting";
import { Icon } from "../parts/icon";
import { QrCode, ShareLink } from "../parts/share";
import type { RoomProps } from "./context";

/** What the host sees until a friend joins. */
export const Invitation: FC<RoomProps> = ({ context: { t, reader, room, path } }) => (
  <div id="invitation" class="card lone">
    <div>
      <h2>{t.invite.title}</h2>
      <small>{gameInWords(t, room.settings)}</small>
    </div>
    {room.seats[0].name === null && <NameForm reader={reader} id="host-name" label={t.invite.whoInvites} path={path} />}
    <ShareLink t={t} id="invite-link" label={t.invite.link} url={reader.origin + path} />
    <QrCode label={t.invite.qr} url={reader.origin + path} />
  </div>
);

/** What anyone else sees. */
export const JoinForm: FC<RoomProps> = ({ context: { t, reader, room, path, typedName } }) => (
  <form id="join-form" class="card lone" method="post" action={`${path}/join`} hx-morph-skip>
    <Hidden fields={NEEDS_COOKIES} />
    <Icon name={room.settings.game} />
    <NameField id="guest-name" label={t.greeting.yourName} value={typedName ?? reader.name} />
    <button type="submit" id="join" class="button primary">
      {t.invite.join}
    </button>
  </form>
);
