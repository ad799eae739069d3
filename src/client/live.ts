import htmx from "htmx.org";
import { CLOSE_AND_RELOAD, PRESENCE_CHECK } from "../protocol/messages";
import { all, byId, onHtmx, revision, toast } from "./page";
import { isOurs, isPoll, onLostRequest } from "./requests";

// Keeps the page current: by its socket while that answers, and otherwise by asking, less and less often.

const HEARTBEAT_MS = 20_000;
const ANSWER_MS = 4_000;

/** The heartbeat while a tournament's clock may start at any moment. The runtime answers it without waking the object. */
const TIMED_HEARTBEAT_MS = 5_000;

/** Between polls. With a new socket tried at every third, that is 24 requests in 25 minutes, and then none. */
const WAITS_IN_SECONDS = [1, 1, 2, 2, 3, 3, 5, 8, 13, 20, 30, 45, 60, 90, 120, 180, 300, 600];

/** While news is urgent, the waits go round between these two, so that no wait is longer than 5 s. */
const TIMED_POLLS = { first: 4, last: 6 };

/** A socket that lasted this long was a good one, and its loss starts the waits afresh. */
const STEADY_MS = 5 * 60_000;

let connection: { socket: WebSocket | null } | undefined;
let liveSince: number | null = null;
let answerDeadline: number | undefined;
let nextPoll: number | undefined;
let polls = 0;
let wasDown = false;

const isTimed = (): boolean => all("[data-timed]").length > 0;

/** A poll that finds no network costs the server nothing, so a game in view keeps trying. */
const isUrgent = (): boolean =>
  isTimed() || (wasDown && !document.hidden && byId("room")?.dataset.status === "playing");

const lacksSocket = (): boolean => byId("live") !== null && liveSince === null;

/** Processing the element afresh drops its socket and opens another, which brings the current state. */
function reconnect(): void {
  const live = byId("live");
  if (live && lacksSocket()) htmx.process(live, true);
}

function schedulePoll(): void {
  if (nextPoll !== undefined || !byId("poll")) return;
  if (polls > TIMED_POLLS.last && isUrgent()) polls = TIMED_POLLS.first;
  if (polls < WAITS_IN_SECONDS.length) nextPoll = setTimeout(poll, 1000 * WAITS_IN_SECONDS[polls]);
  else toast("connection", "paused");
}

function poll(): void {
  if (polls++ % 3 === 0) reconnect();
  nextPoll = undefined;
  htmx.trigger("#poll", "poll");
}

function cancelPoll(): void {
  clearTimeout(nextPoll);
  nextPoll = undefined;
}

/** Starts the waits afresh, since somebody is playing or looking. */
function resetPolling(): void {
  if (polls === 0) return;
  polls = 0;
  if (nextPoll === undefined && !lacksSocket()) return;
  cancelPoll();
  schedulePoll();
}

function loseSocket(): void {
  if (liveSince !== null && Date.now() - liveSince > STEADY_MS) polls = 0;
  liveSince = null;
  schedulePoll();
}

function expectAnswer(): void {
  clearTimeout(answerDeadline);
  answerDeadline = setTimeout(loseSocket, ANSWER_MS);
}

/** A socket can die without closing, as when a phone sleeps or changes network. An unanswered ping shows it. */
function checkSocket(): void {
  const socket = connection?.socket;
  if (liveSince === null || socket?.readyState !== WebSocket.OPEN) return;
  socket.send("ping");
  expectAnswer();
}

/** The friend's socket can die in the same way, and a hibernating room would not notice. */
function checkFriend(): void {
  const present = byId("room")?.dataset.present;
  if (present && liveSince !== null && !document.hidden) connection?.socket?.send(PRESENCE_CHECK + present);
}

onHtmx("htmx:ws:before:connection", (event) => {
  connection = event.connection;
  expectAnswer();
});

onHtmx("htmx:ws:before:message:incoming", ({ message }) => {
  clearTimeout(answerDeadline);
  if (liveSince === null) cancelPoll();
  liveSince ??= Date.now();
  wasDown = false;
  toast("connection");
  return message.data !== "pong";
});

onHtmx("htmx:ws:close", ({ code }) => (code === CLOSE_AND_RELOAD ? location.reload() : loseSocket()));

// While the network is down, a poll that hangs must not hold up the next.
onHtmx("htmx:config:request", ({ ctx }) => {
  if (wasDown && isPoll(ctx) && ctx.request) ctx.request.timeout = ANSWER_MS;
});

// The move may have been played although its answer was lost, so the page asks.
onLostRequest((ctx) => {
  wasDown ||= isPoll(ctx);
  if (isPoll(ctx) && lacksSocket()) toast("connection", "down");
  schedulePoll();
});

onHtmx("htmx:finally:request", ({ ctx }) => {
  if (!isPoll(ctx)) return;
  if (isOurs(ctx)) {
    if (lacksSocket()) toast("connection", "slow");
    if (wasDown) reconnect();
    wasDown = false;
  }
  if (lacksSocket()) schedulePoll();
});

let seen = revision();

onHtmx("htmx:after:swap", () => {
  if (revision() !== seen) resetPolling();
  seen = revision();
});

function onReturn(): void {
  if (document.hidden) return;
  resetPolling();
  checkSocket();
}

setInterval(() => isTimed() || checkSocket(), HEARTBEAT_MS);
setInterval(() => isTimed() && checkSocket(), TIMED_HEARTBEAT_MS);
setInterval(checkFriend, 2 * HEARTBEAT_MS);
for (const event of ["visibilitychange", "online", "offline"]) addEventListener(event, onReturn);
for (const event of ["pointerdown", "keydown"]) addEventListener(event, resetPolling);
