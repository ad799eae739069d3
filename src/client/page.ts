import type { HtmxEventMap } from "htmx.org";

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

/** Listens for an htmx event anywhere on the page. Returning false cancels it. */
export function onHtmx<Name extends keyof HtmxEventMap>(
  name: Name,
  listener: (detail: HtmxEventMap[Name]) => unknown,
): void {
  document.addEventListener(name, (event: Event) => {
    if (listener((event as CustomEvent<HtmxEventMap[Name]>).detail) === false) event.preventDefault();
  });
}

type Store = "localStorage" | "sessionStorage";

// A browser that blocks cookies throws at any use of these stores, and a full one at a write.

/** Null removes the key. Returns whether the browser took it. */
export function writeStored(store: Store, key: string, value: unknown, browser: Window = window): boolean {
  try {
    if (value === null) browser[store].removeItem(key);
    else browser[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function readStored<Value>(store: Store, key: string, browser: Window = window): Value | null {
  try {
    return JSON.parse(browser[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function storedKeys(store: Store, browser: Window): string[] {
  try {
    return Object.keys(browser[store]);
  } catch {
    return [];
  }
}
