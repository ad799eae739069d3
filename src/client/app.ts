import htmx from "htmx.org";
import "./rps/reveal";
import "./tictactoe/cube";
import "./confirm";
import "./keyboard";
import "./language";
import "./live";
import "./menu";
import "./requests";
import "./share";
import "./taps";
import "./queue";
import "./typing";
import "./ultimate/focus";

Object.assign(htmx.config, {
  defaultTimeout: 20_000,
  // A morph leaves each <details> open or shut, as the reader set it.
  morphIgnore: ["data-htmx-powered", "open", "data-was"],
});

// A page brought back from the back/forward cache shows an old board, and has lost its socket.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
