import { all, byId, closest, toast } from "./page";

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
async function saveName(input: HTMLInputElement | null): Promise<boolean> {
  if (!input?.form || input.value.trim() === "") return false;
  const { form } = input;
  const body = new URLSearchParams([...new FormData(form)] as string[][]);
  const headers = { Accept: "application/json" };
  const response = await fetch(form.action, { method: "POST", body, headers, keepalive: true }).catch(() => null);
  toast("notice", response ? undefined : "offline");
  // A name that is refused is sent again as a form, whose answer says why.
  if (response && !response.ok) form.submit();
  return response?.ok ?? false;
}

document.addEventListener("click", (event) => {
  const button = closest(event, "[data-copy], [data-share]");
  if (!button) return;
  void saveName(byId("host-name"));
  shareOrCopy(button);
});

// The question that asks for the sender's name shares as well, and from then on its button shares at once.
document.addEventListener("submit", async (event) => {
  const button = byId("share");
  if (!button || !closest(event, "#share-question")) return;
  event.preventDefault();
  const name = byId<HTMLInputElement>("sender-name");
  if (!(await saveName(name))) return;
  all("#scoreboard .player b")[0]?.replaceChildren(name?.value ?? "");
  for (const attribute of ["commandfor", "popovertarget"]) button.removeAttribute(attribute);
  Object.assign(button.dataset, { share: "share-text", done: byId("notice")?.dataset.copied });
  shareOrCopy(button);
});
