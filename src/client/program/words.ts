import { html } from "hono/html";
import type { Child } from "hono/jsx";
import type { Messages } from "../../i18n/messages";
import { byId } from "../page";

/** The page's own language, which is the only one that is downloaded. */
export const t: Messages = (await import(`../../i18n/languages/${document.documentElement.lang}/index.ts`)).default;

/** Hono's JSX escapes every name and every line of a program's output. A control that had the focus keeps it. */
export function show(id: string, content: Child): void {
  const [element, focused] = [byId(id), document.activeElement?.id];
  if (element) element.innerHTML = String(html`${[content].flat(2)}`);
  if (focused && document.activeElement === document.body) byId(focused)?.focus({ preventScroll: true });
}
