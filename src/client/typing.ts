import { all, byId, closest } from "./page";

// A throw's number plays it at once. Any other letter or digit starts a move in the box, wherever the focus was.

const FIELDS = "input:not([type=checkbox]), select, textarea, [contenteditable], dialog";

/** The box, while it has the focus only because a key put it there. */
let borrowed: HTMLInputElement | null = null;

function startTyping(box: HTMLInputElement): void {
  const toggle = byId<HTMLInputElement>("typing");
  if (!toggle?.checked) toggle?.click();
  box.focus();
  box.select();
  borrowed = box;
}

document.addEventListener("keydown", (event) => {
  const { key = "", altKey, ctrlKey, metaKey, repeat, isComposing } = event;
  const isBetweenMoves = event.target === borrowed && borrowed?.value === "";
  if (altKey || ctrlKey || metaKey || isComposing || (closest(event, FIELDS) && !isBetweenMoves)) return;
  // An Enter after a number finds the box empty, and its refusal would cover the result.
  if (key === "Enter" && isBetweenMoves) event.preventDefault();
  if (!/^[\p{L}\p{N}]$/u.test(key)) return;

  const [button] = all(`:not([inert]) > [aria-keyshortcuts="${key}"]`);
  const box = byId<HTMLInputElement>("typed");
  if (button) {
    event.preventDefault();
    if (!repeat) button.click();
  } else if (box) {
    startTyping(box);
  }
});

document.addEventListener("focusout", () => {
  borrowed = null;
});
