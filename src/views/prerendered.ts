import { html } from "hono/html";
import type { Child } from "hono/jsx";
import type { HtmlEscapedString } from "hono/utils/html";
import type { Messages } from "../i18n/messages";

type Markup = HtmlEscapedString | Promise<HtmlEscapedString>;

/**
 * Renders once for each language and list of arguments, since JSX is most of what a move costs.
 * Nothing is ever evicted: the arguments must come from a small fixed set, and never from a user's text.
 */
export function prerendered<Inputs extends (string | number | boolean | null)[]>(
  render: (t: Messages, ...inputs: Inputs) => Child,
): (t: Messages, ...inputs: Inputs) => Markup {
  const known = new Map<string, Markup>();
  return (t, ...inputs) => {
    const key = `${t.code},${inputs.join()}`;
    let markup = known.get(key);
    if (!markup) {
      markup = html`${render(t, ...inputs)}`;
      known.set(key, markup);
    }
    return markup;
  };
}
