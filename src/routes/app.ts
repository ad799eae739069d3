import { Hono } from "hono";
import { languageDetector } from "hono/language";
import { secureHeaders } from "hono/secure-headers";
import { DEFAULT_LANGUAGE, LANGUAGE_CODES } from "../i18n/messages";
import { analysis } from "./analysis";
import { refuse } from "./answer";
import type { AppEnv } from "./context";
import { LANGUAGE } from "./cookies";
import { logFault } from "./faults";
import { guard } from "./guards";
import { lab } from "./lab";
import { live } from "./live";
import { lobby } from "./lobby";
import { rooms } from "./rooms";

export const app = new Hono<AppEnv>({ strict: false });

app.use(
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
    referrerPolicy: "same-origin",
  }),
  async (c, next) => {
    c.header("Cache-Control", "no-store");
    await next();
  },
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
app.route("/rooms", live);
app.route("/analysis", analysis);
app.route("/lab", lab);

app.notFound((c) => refuse(c, { refused: "no_such_page" }));

app.onError((error, c) => {
  logFault(c, error);
  return refuse(c, { refused: "unavailable" });
});
