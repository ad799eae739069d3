import { html, raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { HtmlEscapedString } from "hono/utils/html";
import type { Messages } from "../i18n/messages";

/**
 * Renders once for each language and list of arguments, since JSX is most of what a move costs.
 * Nothing is ever evicted: the arguments must come from a small fixed set, and never from a user's text.
 */
export function prerendered<Inputs extends (string | number | boolean | null)[]>(
  render: (t: Messages, ...inputs: Inputs) => Child,
): (t: Messages, ...inputs: Inputs) => HtmlEscapedString {
  const known = new Map<string, HtmlEscapedString>();
  return (t, ...inputs) => {
    const key = `${t.code},${inputs.join()}`;
    let markup = known.get(key);
    if (!markup) {
      // Trimming also joins the pieces into one string, which V8 would otherwise do again on every use.
      markup = raw(html`${render(t, ...inputs)}`.toString().trim());
      known.set(key, markup);
    }
    return markup;
  };
}
