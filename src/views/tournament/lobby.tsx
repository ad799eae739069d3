import type { FC } from "hono/jsx";
import type { Messages } from "../../i18n/messages";
import type { FormError } from "../parts/forms";
import { Alert, SeatButton } from "../parts/forms";
import { Icon } from "../parts/icon";
import type { Page } from "../parts/layout";
import { SettingsFields } from "./settings";

export const CodeForm: FC<{ t: Messages; typed?: string }> = ({ t: { tournament: words }, typed }) => (
  <form class="inline code-form" action="/join">
    <input
      id="code"
      name="code"
      value={typed}
      aria-label={words.code}
      placeholder={words.codeHint}
      autocomplete="off"
      autocapitalize="characters"
      required
    />
    <button type="submit" class="button">
      {words.join}
    </button>
  </form>
);

export function codePage(t: Messages, typed?: string, message?: string): Page {
  const content = (
    <div class="card lone">
      <Icon name="trophy" />
      <h1>{t.tournament.joinOne}</h1>
      <Alert message={message} />
      <CodeForm t={t} typed={typed} />
    </div>
  );
  return { title: t.tournament.joinOne, path: "/join", content };
}

export const TournamentCard: FC<{ t: Messages; error?: FormError }> = ({ t, error }) => (
  <details id="host" class="party" open={error !== undefined}>
    <summary>{t.tournament.host}</summary>
    <SeatButton id="open-tournament" class="fields settings" url="/tournaments" label={t.tournament.open}>
      <SettingsFields t={t} values={{}} error={error} />
    </SeatButton>
  </details>
);
