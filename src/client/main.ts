import htmx from "htmx.org";
import "htmx.org/dist/ext/hx-ws.js";
import { byId, onHtmx } from "./events";
import "./keyboard";
import "./live";
import "./requests";
import "./share";
import "./taps";

Object.assign(htmx.config, {
  defaultTimeout: 20_000,
  // Whether a <details> is open is the reader's business.
  morphIgnore: ["data-htmx-powered", "open"],
  // A hidden tab stays connected, so that its title can say whose turn it is.
  ws: { pauseOnBackground: false, reconnectMaxDelay: 15_000 },
});

// The static front page does not know the reader's language; the lobby that replaces it does.
onHtmx("htmx:after:swap", () => {
  document.documentElement.lang = byId("app")?.lang || document.documentElement.lang;
});

// The coach and the lab change the address without a new page, and a change of language should come back to it.
onHtmx("htmx:after:history:replace", ({ path }) => {
  document.querySelector('.languages [name="back"]')?.setAttribute("value", path);
});

// A page brought back from the back/forward cache shows an old board, and has lost its socket.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
