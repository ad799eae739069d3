import { minutesAndSeconds } from "../protocol/clock";
import { all, byId, onHtmx } from "./page";
import "./game-alert";

// A script of its own, which only those in a tournament download.

const HURRY_MS = 5000;

let clock: { deadline: string; endsAt: number } | undefined;
let isLeaving = false;

/** Of all readings for one deadline the earliest end is the truest, since each was some time on its way. */
function tick(): void {
  const countdown = byId("countdown");
  const { deadline, left } = countdown?.dataset ?? {};
  if (!countdown || !deadline) return;
  const endsAt = Date.now() + Number(left);
  clock = { deadline, endsAt: clock?.deadline === deadline ? Math.min(clock.endsAt, endsAt) : endsAt };
  countdown.textContent = minutesAndSeconds(clock.endsAt - Date.now());
  countdown.classList.toggle("hurry", clock.endsAt - Date.now() <= HURRY_MS);
}

/** Takes a player to their game or back. It replaces the page, so that Back does not return to one that leaves again. */
function follow(): void {
  tick();
  const [link] = all<HTMLAnchorElement>("a[data-follow]");
  if (!link || isLeaving) return;
  isLeaving = true;
  const timer = setTimeout(() => location.replace(link.href), 1000 * Number(link.dataset.follow));
  addEventListener("submit", () => clearTimeout(timer));
}

follow();
onHtmx("htmx:after:swap", follow);
setInterval(tick, 250);
