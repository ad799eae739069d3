import { byId, onHtmx, toast } from "./page";
import { isOurs } from "./requests";

// The box empties as soon as a move is entered, and entries queue, so that typing never waits for the network.

let waiting = 0;
const entries = new WeakMap<object, string>();

/** A move that was put back in the box, and may yet turn out to have been played. */
let unanswered: { text: string; turn: string | undefined } | null = null;

const currentTurn = (): string | undefined => byId("room")?.dataset.turn;

onHtmx("htmx:config:request", ({ ctx }) => {
  const box = byId<HTMLInputElement>("typed");
  if (!box || ctx.sourceElement !== box.form) return;
  entries.set(ctx, box.value);
  box.value = "";
  waiting++;
});

onHtmx("htmx:before:request", ({ ctx }) => {
  const body = ctx.request?.body;
  if (entries.has(ctx) && body instanceof URLSearchParams) body.set("turn", currentTurn() ?? "");
});

onHtmx("htmx:finally:request", ({ ctx }) => {
  const text = entries.get(ctx);
  if (text !== undefined) waiting--;
  const isRepeat = ctx.response?.status === 409 && !byId("alert")?.textContent;
  if (!text || (isOurs(ctx) && (ctx.response?.status === 200 || isRepeat))) return;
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
