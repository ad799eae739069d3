import type { Fields } from "../../engine/fields";
import { refuse } from "./answer";
import type { AppContext } from "./context";
import { checkCookies } from "./guards";

/** The named fields of a form or a JSON object, as text. */
export async function readFields(c: AppContext, names: readonly string[]): Promise<Fields> {
  const body = await readBody(c).catch(() => null);
  if (body === null) refuse(c, { refused: "unreadable_body" });
  const fields: Fields = {};
  for (const field of names) {
    const value = body[field];
    if (value === undefined || value === null) continue;
    if (typeof value === "object") refuse(c, { refused: "not_text", field });
    fields[field] = String(value);
  }
  if (fields.cookies) checkCookies(c);
  return fields;
}

async function readBody(c: AppContext): Promise<Record<string, unknown> | null> {
  const type = c.req.header("Content-Type")?.toLowerCase() ?? "";
  if (type.startsWith("multipart/")) return c.req.parseBody();
  // `text()` logs a warning for a form's content type.
  const text = new TextDecoder().decode(await c.req.raw.arrayBuffer()).trim();
  // `curl -d '{…}'` labels JSON as a form.
  if (text.startsWith("{")) return JSON.parse(text);
  return type.includes("json") && text !== "" ? null : Object.fromEntries(new URLSearchParams(text));
}
