import type { HtmxRequestCtx } from "htmx.org";
import { FRAGMENT_HEADER } from "../protocol/messages";
import { all, byId, onHtmx, revision, toast } from "./page";

export function isOurs({ response }: HtmxRequestCtx): boolean {
  return response?.headers.has(FRAGMENT_HEADER) === true;
}

export function isPoll({ sourceElement }: HtmxRequestCtx): boolean {
  return sourceElement?.id === "poll";
}

/** Calls back when a request gets no answer, or one from something other than Recess. */
export function onLostRequest(listener: (ctx: HtmxRequestCtx) => void): void {
  onHtmx("htmx:error", ({ ctx }) => ctx && listener(ctx));
  onHtmx("htmx:after:request", ({ ctx }) => void (isOurs(ctx) || listener(ctx)));
}

onHtmx("htmx:config:request", ({ ctx }) => void (isPoll(ctx) || toast("notice")));
onLostRequest((ctx) => isPoll(ctx) || toast("notice", "offline"));

// htmx would swap in any answer, including a proxy's error page or a hotel's login form.
onHtmx("htmx:after:request", ({ ctx }) => isOurs(ctx));

// A slow answer can land after a newer push. An equal revision may still differ in who is connected.
onHtmx("htmx:before:swap", ({ ctx }) => {
  const incoming = /<div id="\w+" data-revision="(\d+)"/.exec(ctx.text ?? "")?.[1];
  if (incoming === undefined) return true;
  if (byId("notice")?.dataset.showing === "offline") toast("notice");
  return Number(incoming) >= revision();
});

// A quick second press of Forward waits its turn, and by then the link leads one step further.
onHtmx("htmx:before:request", ({ ctx }) => {
  const href = ctx.sourceElement?.getAttribute("href");
  if (href && ctx.request) ctx.request.action = href;
});

// A tap shows at once, before the server answers.

const FREE_CELL = "#board.open .cell:not(.taken)";

onHtmx("htmx:before:request", ({ ctx }) => {
  const button = ctx.request?.submitter;
  button?.classList.add("pending");
  if (button?.matches(FREE_CELL)) button.append(...all(".to-move .icon").map((mark) => mark.cloneNode(true)));
});

onHtmx("htmx:finally:request", ({ ctx }) => {
  const button = ctx.request?.submitter;
  button?.classList.remove("pending");
  if (button?.matches(".cell:not(.taken)")) button.replaceChildren();
});
