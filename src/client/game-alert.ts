import type { GameAlert } from "../protocol/messages";
import { byId, toast } from "./page";

// On any page outside their tournament, takes a player to their game as it opens: by a socket, or else by asking.

const CHECK_MS = 4000;

let code = byId("game-alert")?.dataset.code;
let socket: WebSocket | undefined;
let hasAnswered = true;
let checks = 0;

function onAlert({ game, next, isActive }: GameAlert): void {
  if (game) {
    toast("game-alert", "opened");
    location.assign(game);
  } else if (next) {
    code = next;
    connect();
  }
  if (game || !(next || isActive || socket?.readyState === WebSocket.OPEN)) clearInterval(timer);
}

function connect(): void {
  socket?.close();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/tournaments/${code}/live?alerts`);
  socket.onmessage = ({ data }) => {
    hasAnswered = true;
    if (data !== "pong") onAlert(JSON.parse(data));
  };
}

/** A socket that has died without closing leaves its ping unanswered. */
async function check(): Promise<void> {
  const isLive = hasAnswered && socket?.readyState === WebSocket.OPEN;
  hasAnswered = false;
  if (isLive) return socket?.send("ping");
  if (++checks % 5 === 0) connect();
  const response = await fetch(`/tournaments/${code}?alerts`, { headers: { Accept: "application/json" } });
  if (response.ok) onAlert(await response.json());
  else if (response.status === 404) clearInterval(timer);
}

const timer = setInterval(() => check().catch(() => undefined), CHECK_MS);
connect();
