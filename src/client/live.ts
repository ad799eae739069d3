import htmx from "htmx.org";
import { byId, onHtmx } from "./events";
import { CLOSE_AND_RELOAD } from "./protocol";

const HEARTBEAT_MS = 20_000;
const ANSWER_MS = 4_000;

let connection: { socket: WebSocket | null } | undefined;
let deadline: number | undefined;

function showDown(isDown: boolean): void {
  const notice = byId("connection");
  const text = isDown ? (notice?.dataset.down ?? "") : "";
  if (notice && notice.textContent !== text) notice.textContent = text;
}

function stopWaiting(): void {
  clearTimeout(deadline);
  deadline = undefined;
}

/** Processing the element afresh drops its socket and opens another, and the room answers with the current board. */
function reconnect(): void {
  stopWaiting();
  const live = byId("live");
  if (live) htmx.process(live, true);
}

/** A socket can die without closing, as when a phone sleeps or changes network. Only silence gives it away. */
function checkSocket(): void {
  const socket = connection?.socket;
  if (!socket || deadline !== undefined) return;
  if (socket.readyState === WebSocket.OPEN) {
    socket.send("ping");
    deadline = setTimeout(reconnect, ANSWER_MS);
  } else if (!document.hidden) {
    reconnect();
  }
}

onHtmx("htmx:ws:before:connection", (event) => {
  connection = event.connection;
});

onHtmx("htmx:ws:before:message:incoming", ({ message }) => {
  stopWaiting();
  showDown(false);
  return message.data !== "pong";
});

onHtmx("htmx:ws:close", ({ code }) => {
  if (code === CLOSE_AND_RELOAD) location.reload();
  else showDown(true);
});

if (byId("live")) {
  setInterval(checkSocket, HEARTBEAT_MS);
  document.addEventListener("visibilitychange", checkSocket);
  addEventListener("online", checkSocket);
  addEventListener("offline", checkSocket);
}
