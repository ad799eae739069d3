import type { GameId } from "../../engine/games";
import type { WorkshopPlayer } from "../../views/contest/work";
import { byId, closest, onHtmx, toast } from "../page";
import { ownStore, type PlayerStore } from "./drafts";

// What a contest adds to the workshop: the work on this page is one player's, and goes when they do.

const AUTOSAVE_MS = 60_000;

interface PlayerPage {
  player: WorkshopPlayer;
  store: PlayerStore;
  game: GameId;
  openProgram: (source: string) => void;
  /** Tests a program that has not been, so that its author and the host know whether it runs. */
  beforeHandIn: () => unknown;
}

export function followPlayer({ player, store, game, openProgram, beforeHandIn }: PlayerPage): void {
  const { draft: workshopDraft } = ownStore(game).work;
  byId("bring-in")?.toggleAttribute("hidden", workshopDraft === null);
  byId("bring-in")?.addEventListener("click", () => openProgram(workshopDraft ?? ""));
  byId("bring-back")?.addEventListener("click", () =>
    fetch(`${player.path}/program`)
      .then(async (response) => openProgram((await response.json()).source.toString()))
      .catch(() => toast("notice", "offline")),
  );

  // The draft is saved first, so that the server does not take the hand-in for another tab's.
  byId("hand-in")?.addEventListener("click", async (event) => {
    event.preventDefault();
    beforeHandIn();
    await store.save();
    byId<HTMLFormElement>("program-form")?.requestSubmit();
  });

  document.addEventListener("submit", async (event) => {
    const form = closest(event, "#sign-out-confirmed-form") as HTMLFormElement | null;
    if (!form) return;
    event.preventDefault();
    await store.save();
    store.forget();
    form.submit();
  });

  setInterval(() => store.save(), AUTOSAVE_MS);
  document.addEventListener("visibilitychange", () => document.hidden && store.save());

  // Once the place has gone, the code must leave the screen. At the end, the result takes the workshop's place.
  onHtmx("htmx:after:swap", () => {
    const isStillHere = byId("you")?.dataset.player === String(player.id);
    if (isStillHere && byId("tournament")?.dataset.phase !== "over") return;
    byId("workshop")?.remove();
    void store.save().then(() => {
      store.forget();
      location.reload();
    });
  });
}
