/** The parts of htmx's request context that this code reads. */
export interface RequestContext {
  sourceElement: Element;
  text?: string;
  request?: { submitter?: HTMLElement | null };
  response?: { status: number; headers: Headers };
}

/** Listens for an htmx event anywhere on the page. Returning false cancels it. */
export function onHtmx<Detail = { ctx: RequestContext }>(name: string, listener: (detail: Detail) => unknown): void {
  document.addEventListener(`htmx:${name}`, (event) => {
    if (listener((event as CustomEvent<Detail>).detail) === false) event.preventDefault();
  });
}

export function byId(id: string): HTMLElement | null {
  return document.getElementById(id);
}
