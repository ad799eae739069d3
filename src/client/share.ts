import { byId, closest } from "./page";

type TextBox = HTMLInputElement | HTMLTextAreaElement;

const canShare = "share" in navigator;
document.documentElement.classList.toggle("can-share", canShare);

async function copy(box: TextBox, button: HTMLElement): Promise<void> {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    // Plain HTTP, as on a classroom network, has no clipboard API.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = button.dataset.done ?? "";
}

document.addEventListener("click", (event) => {
  const button = closest(event, "[data-copy], [data-share]");
  const box = byId<TextBox>(button?.dataset.copy ?? button?.dataset.share ?? "");
  if (!button || !box) return;
  const shared = box instanceof HTMLInputElement ? { url: box.value } : { text: box.value };
  // Closing the share sheet rejects, and is no fault.
  if (button.dataset.share && canShare) navigator.share(shared).catch(() => undefined);
  else void copy(box, button);
});
