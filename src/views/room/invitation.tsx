import type { FC } from "hono/jsx";
import { gameInWords } from "../games";
import { NameField, SeatButton } from "../parts/forms";
import { NameForm } from "../parts/greeting";
import { Icon } from "../parts/icon";
import { QrCode, ShareLink } from "../parts/share";
import { claimPath } from "../paths";
import type { RoomContext, RoomProps } from "../play/context";

/** What the host sees until a friend joins. */
export const Invitation: FC<RoomProps> = ({ context: { t, pageContext, room, path } }) => (
  <div id="invitation" class="card lone">
    <div>
      <h2>{t.invite.title}</h2>
      <small>{gameInWords(t, room.settings)}</small>
    </div>
    {room.seats[0].name === null && (
      <NameForm pageContext={pageContext} id="host-name" label={t.invite.whoInvites} path={path} />
    )}
    <ShareLink t={t} id="invite-link" label={t.invite.link} url={pageContext.origin + path} />
    <QrCode label={t.invite.qr} url={pageContext.origin + path} />
  </div>
);

/** What anyone but the host sees while the seat is free. */
export const JoinForm: FC<RoomProps> = ({ context: { t, pageContext, room, path, typedName } }) => (
  <SeatButton id="join" class="card lone" url={`${path}/join`} label={t.invite.join}>
    <Icon name={room.settings.game} />
    <NameField id="guest-name" label={t.greeting.yourName} value={typedName ?? pageContext.name} />
  </SeatButton>
);

export const ClaimOffer: FC<{ context: RoomContext; token: string }> = ({
  context: { t, pageContext, path },
  token,
}) => (
  <details id="claim">
    <summary>{t.claim.offer}</summary>
    <p>{t.claim.warning}</p>
    <ShareLink t={t} id="claim-link" label={t.claim.link} url={pageContext.origin + claimPath(path, token)} />
  </details>
);
