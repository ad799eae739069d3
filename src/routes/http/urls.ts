import type { AppContext } from "./context";

/** Forwarded headers are trusted here, since forged ones affect only the answer to their own request. */
export function browserOrigin(c: AppContext): string {
  const { protocol, host, origin } = new URL(c.req.url);
  const forwarded = (name: string): string | undefined => c.req.header(`X-Forwarded-${name}`)?.split(",")[0].trim();
  const scheme = forwarded("Proto") === "https" ? "https:" : protocol;
  return URL.parse(`${scheme}//${forwarded("Host") ?? host}`)?.origin ?? origin;
}

/** For links that leave the page, such as an invitation. */
export function publicOrigin(c: AppContext): string {
  return c.env.PUBLIC_URL ?? c.get("origin");
}

/** A proxy that ends HTTPS may pass the host on, and say nothing more. */
export function isOwnOrigin(c: AppContext, origin: string): boolean {
  const url = new URL(c.req.url);
  return [url.origin, `https://${url.host}`, c.get("origin"), c.env.PUBLIC_URL].includes(origin);
}

/**
 * A link's id or token, without the changes that chat apps and people make: capitals, and the punctuation or
 * invisible characters around it.
 */
export function tidyCode(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}

/** The path that routes are matched against. A whole link may have been put in capitals. */
export function tidyPath(path: string): string {
  return path.toLowerCase().replace(/(?<=.)\/$/, "");
}
