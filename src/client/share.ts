import { byId, closest, toast } from "./page";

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

function shareOrCopy(button: HTMLElement): void {
  const box = byId<TextBox>(button.dataset.copy ?? button.dataset.share ?? "");
  if (!box) return;
  const shared = box instanceof HTMLInputElement ? { url: box.value } : { text: box.value };
  // Closing the share sheet rejects, and is no fault.
  if (button.dataset.share && canShare) navigator.share(shared).catch(() => undefined);
  else void copy(box, button);
}

/** In the background, since loading a page would close the share sheet. */
async function saveName(input: HTMLInputElement | null): Promise<void> {
  if (!input?.form || input.value.trim() === "") return;
  const { form } = input;
  const body = new URLSearchParams([...new FormData(form)] as string[][]);
  const headers = { Accept: "application/json" };
  const response = await fetch(form.action, { method: "POST", body, headers, keepalive: true }).catch(() => null);
  toast("notice", response ? undefined : "offline");
  // A name that is refused is sent again as a form, whose answer says why.
  if (response && !response.ok) form.submit();
}

document.addEventListener("click", (event) => {
  const button = closest(event, "[data-copy], [data-share]");
  if (!button) return;
  void saveName(byId("host-name") ?? byId("sender-name"));
  shareOrCopy(button);
});
