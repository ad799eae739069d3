import htmx from "htmx.org";
import { PRESENCE_CHECK } from "../protocol/messages";
import { ANSWER_MS, Connection } from "./connection";
import { all, byId, onHtmx, revision, toast } from "./page";
import { isOurs, isPoll, onLostRequest } from "./requests";

// Keeps the room or the tournament on the page current. htmx swaps in a push as it does the answer to a poll.

const PRESENCE_CHECK_MS = 40_000;

function keepCurrent(poll: HTMLElement): void {
  const connection = new Connection({
    socketPath: () => poll.dataset.socket,
    onMessage: (text) =>
      htmx.swap({ text, target: all("[data-revision]")[0], swap: "outerMorph", sourceElement: poll }),
    poll: () => htmx.trigger(poll, "poll"),
    isTimed: () => all("[data-timed]").length > 0,
    isWatched: () => !document.hidden && byId("room")?.dataset.status === "playing",
    onStatus: (status) => toast("connection", status),
    onOutdated: () => location.reload(),
  });

  // While the network is down, a poll that hangs must not hold up the next.
  onHtmx("htmx:config:request", ({ ctx }) => {
    if (connection.isDown && isPoll(ctx) && ctx.request) ctx.request.timeout = ANSWER_MS;
  });
  onHtmx("htmx:finally:request", ({ ctx }) => void (isPoll(ctx) && connection.onPolled(isOurs(ctx))));
  // The move may have been played although its answer was lost, so the page asks.
  onLostRequest((ctx) => isPoll(ctx) || connection.schedulePoll());

  let seen = revision();
  onHtmx("htmx:after:swap", () => {
    if (revision() !== seen) connection.resetBackoff();
    seen = revision();
  });

  // The friend's socket can die without closing, and a hibernating room would not notice.
  setInterval(() => {
    const present = byId("room")?.dataset.present;
    if (present && !document.hidden) connection.send(PRESENCE_CHECK + present);
  }, PRESENCE_CHECK_MS);
}

for (const poll of all("#poll")) keepCurrent(poll);
