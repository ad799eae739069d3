import type htmx from "htmx.org";
import "htmx.org/dist/ext/hx-ws.js";
import "./tournament";

// A script of its own, which only pages with a socket download. htmx may have started before it came.
(window as unknown as { htmx: typeof htmx }).htmx.process(document.body);
