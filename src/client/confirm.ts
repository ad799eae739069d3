import { byId, closest } from "./page";

// Opens and closes questions in browsers that have no `command` attribute, and closes one that has been answered.

document.addEventListener("click", (event) => {
  const button = closest(event, "[commandfor]");
  const dialog = byId<HTMLDialogElement>(button?.getAttribute("commandfor") ?? "");
  if (!button || !dialog) return;
  event.preventDefault();
  if (dialog.open) return dialog.close();
  // Where the styles cannot place the question beside its button, it goes to the other half of the screen.
  document.body.classList.toggle("asked-from-top", button.getBoundingClientRect().top < innerHeight / 2);
  dialog.showModal();
});

document.addEventListener("submit", (event) => (closest(event, "dialog") as HTMLDialogElement | null)?.close());
