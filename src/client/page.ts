export function byId<Kind extends HTMLElement>(id: string): Kind | null {
  return document.getElementById(id) as Kind | null;
}

export function all<Kind extends HTMLElement>(selector: string): Kind[] {
  return [...document.querySelectorAll<Kind>(selector)];
}

/** Not the target itself, which may be an icon, or a `<font>` that a translator has put round the text. */
export function closest({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest(selector) : null;
}

/** Of the room or the tournament on the page. */
export function revision(): number {
  return Number(all("[data-revision]")[0]?.dataset.revision ?? 0);
}

/** Shows one of the texts that the server left in a toast's data attributes, or with no key clears it. */
export function toast(id: string, key?: string, detail = ""): void {
  const element = byId(id);
  if (!element || (element.dataset.showing === key && !detail)) return;
  element.dataset.showing = key ?? "";
  element.textContent = key ? `${element.dataset[key]} ${detail}`.trim() : "";
}
