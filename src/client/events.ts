import type { HtmxEventMap } from "htmx.org";

/** The events of the WebSocket extension, which ships no types. */
interface SocketEventMap {
  "htmx:ws:before:connection": { connection: { socket: WebSocket | null } };
  "htmx:ws:before:message:incoming": { message: { data: unknown } };
  "htmx:ws:close": { code: number | null };
}

type EventMap = HtmxEventMap & SocketEventMap;

/** Listens for an htmx event anywhere on the page. Returning false cancels it. */
export function onHtmx<Name extends keyof EventMap>(name: Name, listener: (detail: EventMap[Name]) => unknown): void {
  document.addEventListener(name, (event: Event) => {
    if (listener((event as CustomEvent<EventMap[Name]>).detail) === false) event.preventDefault();
  });
}
