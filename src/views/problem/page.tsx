import type { Messages } from "../../i18n/messages";
import { Icon } from "../parts/icon";
import type { Page } from "../parts/layout";

/** The page for a refusal that has no page of its own to appear on. */
export function problemPage(t: Messages, message: string, path: string): Page {
  return {
    title: t.site.problem,
    path,
    content: (
      <div class="card lone">
        <Icon name="unknown" />
        <h1>{t.site.problem}</h1>
        <p role="alert">{message}</p>
        <a class="button primary" href="/lobby">
          {t.site.lobby}
        </a>
      </div>
    ),
  };
}
