import type { HtmxRequestCtx } from "htmx.org";
import { byId, onHtmx } from "./events";
import { FRAGMENT_HEADER } from "./protocol";

function isOurs({ response }: HtmxRequestCtx): boolean {
  return response?.headers.has(FRAGMENT_HEADER) === true;
}

function showOffline(isOffline: boolean): void {
  const notice = byId("notice");
  if (notice) notice.textContent = isOffline ? (notice.dataset.offline ?? "") : "";
}

onHtmx("htmx:before:request", () => showOffline(false));
onHtmx("htmx:error", () => showOffline(true));

// htmx would swap in any answer, including a proxy's error page or a hotel's login form.
onHtmx("htmx:after:request", ({ ctx }) => {
  showOffline(!isOurs(ctx));
  return isOurs(ctx);
});

// A slow answer can land after a newer push. An equal revision may still bring news, such as who is connected.
onHtmx("htmx:before:swap", ({ ctx }) => {
  const incoming = /<div id="room" data-revision="(\d+)"/.exec(ctx.text ?? "")?.[1];
  return incoming === undefined || Number(incoming) >= Number(byId("room")?.dataset.revision ?? 0);
});

// A morph keeps what was typed: clear a move that was played, and select one that was not.
onHtmx("htmx:finally:request", ({ ctx }) => {
  const input = byId("typed");
  if (!(input instanceof HTMLInputElement) || ctx.sourceElement !== input.form) return;
  if (isOurs(ctx) && ctx.response?.status === 200) input.value = "";
  else input.select();
});
