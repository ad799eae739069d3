import { all, byId, onHtmx, revision } from "../page";
import { playSound } from "../sound";

// The hands shake before the throws show. The answer is swapped in as soon as it comes, and only the styles hold it
// back, so the page is always ready for the next throw.

const SHAKE_MS = 750;

/** Someone who throws again sooner than this is shown the result at once. */
const FAST_PACE_MS = 1300;
const { classList } = document.body;

let timer: number | undefined;
let isAwaiting = false;
let threwAt = Number.NEGATIVE_INFINITY;
let isHurried = false;
let heard = revision();

function isThrow(source: Element | undefined): boolean {
  return byId("arena") !== null && source?.matches("#throws, #typed-form") === true;
}

function shake(): void {
  if (isHurried || classList.contains("shaking") || matchMedia("(prefers-reduced-motion)").matches) return;
  for (const held of all(".held")) held.dataset.was = held.textContent;
  classList.add("shaking");
  timer = setTimeout(() => {
    timer = undefined;
    if (!isAwaiting) reveal();
  }, SHAKE_MS);
}

function reveal(): void {
  clearTimeout(timer);
  timer = undefined;
  classList.remove("shaking");
  if (revision() !== heard) playSound(byId("words")?.dataset.sound);
  heard = revision();
}

let roundAtThrow: string | undefined;

onHtmx("htmx:before:request", ({ ctx }) => {
  if (!isThrow(ctx.sourceElement)) return;
  isHurried = performance.now() - threwAt < FAST_PACE_MS;
  threwAt = performance.now();
  roundAtThrow = byId("arena")?.dataset.round;
  reveal();
  isAwaiting = true;
  shake();
});

onHtmx("htmx:finally:request", ({ ctx }) => {
  if (!isAwaiting || ctx.request?.method !== "POST") return;
  isAwaiting = isHurried = false;
  const wasPlayed = ctx.response?.status === 200 && byId("arena")?.dataset.round !== roundAtThrow;
  if (!wasPlayed || timer === undefined) reveal();
});

// A round that the friend's throw ends shakes the hands too.
onHtmx("htmx:before:swap", ({ ctx }) => {
  const round = /data-round="(\d+)"/.exec(ctx.text ?? "")?.[1];
  if (!ctx.request && Number(round) > Number(byId("arena")?.dataset.round)) shake();
});

onHtmx("htmx:after:swap", () => {
  // The challenge's verdict has no hands to wait for.
  if (!classList.contains("shaking") || !byId("arena")) reveal();
});
