import type { FC } from "hono/jsx";
import { NameField } from "../fields";
import { Icon } from "../icon";
import type { RoomContext } from "./context";
import { QrCode, ShareLink } from "./share";

/** What the host sees until a friend joins. */
export const Invitation: FC<{ context: RoomContext }> = ({ context: { t, reader, path } }) => (
  <div id="invitation" class="card lone">
    <h2>{t.invite.title}</h2>
    <ShareLink t={t} id="invite-link" label={t.invite.link} url={reader.origin + path} />
    <QrCode label={t.invite.qr} url={reader.origin + path} />
  </div>
);

/** What anyone else sees. Joining loads a whole page, since it changes the greeting too. */
export const JoinForm: FC<{ context: RoomContext }> = ({ context: { t, reader, room, path, typed } }) => (
  <form id="join-form" class="card lone" method="post" action={`${path}/join`}>
    <Icon name={room.settings.game} />
    <NameField id="guest-name" label={t.greeting.yourName} value={typed ?? reader.name} />
    <button type="submit" class="button primary">
      {t.invite.join}
    </button>
  </form>
);
