import { all, byId, closest, onHtmx, readStored, writeStored } from "./page";

// Sound and typing stay as they were set, from one room to the next.

const SWITCHES = "#typing, #sound";

function showSwitches(): void {
  for (const box of all<HTMLInputElement>(SWITCHES)) box.checked = readStored("localStorage", box.id) ?? box.checked;
}

showSwitches();
onHtmx("htmx:after:swap", showSwitches);

document.addEventListener("change", (event) => {
  const box = closest(event, SWITCHES) as HTMLInputElement | null;
  if (box) writeStored("localStorage", box.id, box.checked);
  if (box?.id !== "typing" || !box.checked) return;
  // The menu closes, so that the board and the box are in view together.
  byId("menu")?.removeAttribute("open");
  byId("typed")?.focus();
  byId("typed")?.scrollIntoView({ block: "end" });
});
