import type { Context } from "hono";
import type { LanguageVariables } from "hono/language";
import { routePath } from "hono/route";
import { seededRandom } from "../../engine/random";
import type { Bindings, Remote } from "../../objects/bindings";
import { stubOf } from "../../objects/bindings";
import type { LabObject } from "../../objects/lab";
import { logError } from "../../objects/log";

export interface AppEnv {
  Bindings: Bindings;
  Variables: LanguageVariables & {
    /** The address in the visitor's browser. */
    origin: string;
    /** A name that this request has chosen, which is not in its cookies yet. */
    newName?: string;
    /** Lets the editor, alone, add its own styles to this page. */
    styleNonce?: string;
  };
}

export type AppContext = Context<AppEnv>;

/** It names the route's pattern and not its path, which may hold a room's id. */
export function logRouteError(c: AppContext, error: unknown): void {
  logError({ method: c.req.method, route: routePath(c, -1) }, error);
}

/** The same run always goes to the same lab, so that everyone who follows it shares it. */
export function labFor(c: AppContext, run: string): Remote<LabObject> {
  return stubOf(c.env.LABS, `lab ${Math.floor(seededRandom(run)() * c.env.LAB_COUNT)}`);
}
