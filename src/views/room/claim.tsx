import type { FC } from "hono/jsx";
import { Hidden, NEEDS_COOKIES } from "../parts/forms";
import { Icon } from "../parts/icon";
import type { Page } from "../parts/layout";
import { ShareLink } from "../parts/share";
import type { RoomContext } from "./context";

function claimPath(roomPath: string, token: string): string {
  return `${roomPath}/claim?token=${encodeURIComponent(token)}`;
}

export const ClaimOffer: FC<{ context: RoomContext; token: string }> = ({ context: { t, reader, path }, token }) => (
  <details id="claim">
    <summary>{t.claim.offer}</summary>
    <p>{t.claim.warning}</p>
    <ShareLink t={t} id="claim-link" label={t.claim.link} url={reader.origin + claimPath(path, token)} />
  </details>
);

/** Opening the private link changes nothing, since chat apps open links too. Only this form does. */
export function claimPage({ t, room, path }: RoomContext, token: string): Page {
  const content = (
    <form class="card lone" method="post" action={`${path}/claim`}>
      <Icon name={room.settings.game} />
      <h1>{t.claim.title}</h1>
      <p>{t.claim.explanation}</p>
      <Hidden fields={{ token, ...NEEDS_COOKIES }} />
      <button type="submit" id="move-seat" class="button primary">
        {t.claim.confirm}
      </button>
    </form>
  );
  return { title: t.claim.title, path: claimPath(path, token), content };
}
