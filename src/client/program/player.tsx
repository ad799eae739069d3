import { WorkLeftBehind } from "../../views/contest/work";
import { byId, closest, onHtmx, toast } from "../page";
import type { ClassStore } from "./class-store";
import { show, t } from "./words";

// What a class adds to the workshop: the work on this page is one player's, and goes when they do.

/** The tournament that the live part of the page shows, and what its workshop is for: the player, game and task. */
const placeShown = (): string => `${byId("tournament")?.dataset.code} ${byId("tournament")?.dataset.page}`;

/** `beforeHandIn` keeps the text, and tests it if it has not been, so that its author and the host know whether it runs. */
export function followPlayer(store: ClassStore, beforeHandIn: () => void): void {
  // The text is saved first, so that the hand-in is a version that the server knows.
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
    // Sent as a page while offline, it would leave the pupil signed in behind the browser's error page.
    const response = await fetch(form.action, { method: "POST", headers: { Accept: "application/json" } }).catch(
      () => null,
    );
    if (!response || response.status >= 500) return toast("notice", "offline");
    await leave(store);
  });

  for (const type of ["focus", "online"]) addEventListener(type, () => store.catchUp());
  document.addEventListener("visibilitychange", () => (document.hidden ? store.save() : store.catchUp()));

  let place = placeShown();
  onHtmx("htmx:after:swap", () => {
    if (placeShown() === place) return;
    place = placeShown();
    void leave(store);
  });
}

/** The code leaves the screen at once. The page stays only to say that some of it could not be sent. */
async function leave(store: ClassStore): Promise<void> {
  const workshop = byId("workshop");
  workshop?.remove();
  if (workshop) byId("tournament")?.before(Object.assign(document.createElement("div"), { id: "after-workshop" }));
  await store.save();
  if (store.status === "saved" || (!workshop && store.isAllStored)) location.reload();
  else show("after-workshop", <WorkLeftBehind t={t} isStored={store.isAllStored} path={location.pathname} />);
}
