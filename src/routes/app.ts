import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { languageDetector } from "hono/language";
import { secureHeaders } from "hono/secure-headers";
import { getPath } from "hono/utils/url";
import { DEFAULT_LANGUAGE, LANGUAGE_CODES } from "../i18n/messages";
import { analysis } from "./analysis";
import type { AppEnv } from "./http/context";
import { logRouteError } from "./http/context";
import { LANGUAGE } from "./http/cookies";
import { guard } from "./http/guards";
import { refusalResponse } from "./http/respond";
import { browserOrigin, tidyPath } from "./http/urls";
import { lab } from "./lab";
import { lobby } from "./lobby";
import { program } from "./program";
import { rooms } from "./rooms";
import { teach } from "./teach";
import { joining, tournaments } from "./tournaments";

export const app = new Hono<AppEnv>({ getPath: (request) => tidyPath(getPath(request)) });

app.use(
  async (c, next) => {
    c.set("origin", browserOrigin(c));
    await next();
    // Answers are personal and soon outdated, and Back must ask for the current board.
    c.res.headers.set("Cache-Control", "no-store");
    const policy = "Content-Security-Policy";
    const nonce = c.get("styleNonce");
    // The workshop's editor adds a style sheet, and the browser adds style attributes as it edits.
    const editorStyles = `style-src 'self' 'nonce-${nonce}'; style-src-attr 'unsafe-inline'`;
    if (nonce) c.res.headers.set(policy, `${c.res.headers.get(policy)}; ${editorStyles}`);
  },
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
    // With `no-referrer`, a plain form sends `Origin: null`, and a phone on a plain-HTTP network would be refused.
    referrerPolicy: "same-origin",
    // Each header costs every move something. These are for retired browsers, or covered by the policy above.
    originAgentCluster: false,
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xFrameOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
    removePoweredBy: false,
    // That is for the owner of the domain to decide.
    strictTransportSecurity: false,
  }),
  languageDetector({
    supportedLanguages: LANGUAGE_CODES,
    fallbackLanguage: DEFAULT_LANGUAGE.code,
    order: ["cookie", "header"],
    lookupCookie: LANGUAGE,
    caches: false,
  }),
  guard,
);

app.route("/", lobby);
app.route("/rooms", rooms);
app.route("/tournaments", tournaments);
app.route("/", joining);
app.route("/analysis", analysis);
app.route("/lab", lab);
app.route("/program", program);
app.route("/teach", teach);

app.notFound((c) => refusalResponse(c, { refused: "no_such_page" }));

app.onError((error, c) => {
  if (error instanceof HTTPException) return error.getResponse();
  logRouteError(c, error);
  return refusalResponse(c, { refused: "unavailable" });
});
