import { byId, onHtmx, toast } from "./page";
import { isOurs } from "./requests";

// Typed moves, and throws against the computer, wait their turn, so that playing never waits for the network.
// One that cannot be played is never dropped in silence.

let waiting = 0;
let isTapInFlight = false;
const entries = new WeakMap<object, { text: string; isTyped: boolean }>();

/** A move that was put back in the box, and may yet turn out to have been played. */
let unanswered: { text: string; turn: string | undefined } | null = null;

const currentTurn = (): string | undefined => byId("room")?.dataset.turn;
const labelOf = (button: HTMLElement | null | undefined): string => button?.ariaLabel ?? button?.textContent ?? "";
const isUnqueued = (form: Element | null | undefined): boolean =>
  form?.matches("#board, #throws:not([hx-sync])") === true;

onHtmx("htmx:config:request", ({ ctx }) => {
  const box = byId<HTMLInputElement>("typed");
  if (box && ctx.sourceElement === box.form) {
    entries.set(ctx, { text: box.value, isTyped: true });
    box.value = "";
    waiting++;
  } else if (ctx.sourceElement?.matches("#throws[hx-sync]")) {
    entries.set(ctx, { text: labelOf(ctx.request?.submitter), isTyped: false });
  } else if (isTapInFlight && isUnqueued(ctx.sourceElement)) {
    toast("notice", "unplayed", labelOf(ctx.request?.submitter));
  }
});

onHtmx("htmx:before:request", ({ ctx }) => {
  const entry = entries.get(ctx);
  const body = ctx.request?.body;
  isTapInFlight ||= isUnqueued(ctx.sourceElement);
  if (!entry || !(body instanceof URLSearchParams)) return true;
  body.set("turn", currentTurn() ?? "");
  // The game ended while this waited, and a refusal would cover its result.
  const isTooLate = byId("room")?.dataset.status !== "playing";
  if (isTooLate) toast("notice", "unplayed", entry.text);
  return !isTooLate;
});

onHtmx("htmx:finally:request", ({ ctx }) => {
  if (isUnqueued(ctx.sourceElement)) isTapInFlight = false;
  const { text, isTyped } = entries.get(ctx) ?? {};
  if (isTyped) waiting--;
  const isRepeat = ctx.response?.status === 409 && !byId("alert")?.textContent;
  if (!text || !isTyped || (isOurs(ctx) && (ctx.response?.status === 200 || isRepeat))) return;
  const box = byId<HTMLInputElement>("typed");
  if (!box || box.value || waiting > 0) return toast("notice", "unplayed", text);
  box.value = text;
  box.select();
  unanswered = isOurs(ctx) ? null : { text, turn: currentTurn() };
});

onHtmx("htmx:after:swap", () => {
  const box = byId<HTMLInputElement>("typed");
  if (box && box.value === unanswered?.text && currentTurn() !== unanswered.turn) box.value = "";
  unanswered = null;
});
