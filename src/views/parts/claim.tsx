import type { Messages } from "../../i18n/messages";
import { claimPath } from "../paths";
import { SeatButton } from "./forms";
import { Icon } from "./icon";
import type { Page } from "./layout";

/** Opening a private link changes nothing, since chat apps open links too. Only this form does. */
export function claimPage(t: Messages, path: string, token: string, icon: string): Page {
  const content = (
    <SeatButton id="move-seat" class="card lone" url={`${path}/claim`} fields={{ token }} label={t.claim.confirm}>
      <Icon name={icon} />
      <h1>{t.claim.title}</h1>
      <p>{t.claim.explanation}</p>
    </SeatButton>
  );
  return { title: t.claim.title, path: claimPath(path, token), content };
}
