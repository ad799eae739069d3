import { byId } from "./events";

document.documentElement.classList.add("can-copy");
if ("share" in navigator) document.documentElement.classList.add("can-share");

async function copy(input: HTMLInputElement, button: HTMLElement): Promise<void> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    // Plain HTTP, as on a classroom network, has no clipboard API.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = button.dataset.done ?? "";
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  const input = byId(target.dataset.copy ?? target.dataset.share ?? "");
  if (!(input instanceof HTMLInputElement)) return;
  // Closing the share sheet rejects, and is no fault.
  if (target.dataset.share) navigator.share({ url: input.value }).catch(() => undefined);
  else void copy(input, target);
});
