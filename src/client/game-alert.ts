import type { GameAlert } from "../protocol/messages";
import { Connection } from "./connection";
import { byId, toast } from "./page";

// On any page outside their class's latest tournament, takes a player to their game as it opens.

function followClass(code: string): void {
  let isActive = true;

  function onAlert(alert: GameAlert): void {
    isActive = alert.isActive;
    if (!alert.game || alert.game === location.pathname) return;
    toast("game-alert", "opened");
    location.assign(alert.game);
  }

  async function poll(): Promise<void> {
    const response = await fetch(`/tournaments/${code}?alerts`, { headers: { Accept: "application/json" } });
    if (response.ok) onAlert(await response.json());
    else if (response.status === 404) isActive = false;
  }

  const connection = new Connection({
    socketPath: () => `/tournaments/${code}/live?alerts`,
    onMessage: (text) => onAlert(JSON.parse(text)),
    poll: () =>
      poll().then(
        () => connection.onPolled(true),
        () => connection.onPolled(false),
      ),
    isTimed: () => isActive,
  });
}

const playingIn = byId("game-alert")?.dataset.code;
if (playingIn) followClass(playingIn);
