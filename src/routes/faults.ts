import { routePath } from "hono/route";
import type { AppContext } from "./context";

/** Cloudflare marks the errors of a Durable Object stub with these. */
interface StubError {
  retryable?: boolean;
  overloaded?: boolean;
}

/** One line of JSON. It names the route's pattern and not its path, since a room's id is a secret. */
export function logFault(c: AppContext, error: unknown): void {
  const { retryable = false, overloaded = false } = Object(error) as StubError;
  const message = error instanceof Error ? error.message : String(error);
  console.error(
    JSON.stringify({
      event: "unavailable",
      method: c.req.method,
      route: routePath(c, -1),
      message,
      retryable,
      overloaded,
    }),
  );
}
