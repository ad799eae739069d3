import { routePath } from "hono/route";
import { logFault } from "../objects/log";
import type { AppContext } from "./http/context";

/** It names the route's pattern and not its path, which may hold a room's id. */
export function logRouteFault(c: AppContext, error: unknown): void {
  logFault({ method: c.req.method, route: routePath(c, -1) }, error);
}
