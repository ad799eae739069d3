import { minutesAndSeconds } from "../protocol/clock";
import { all, byId, onHtmx } from "./page";

const HURRY_MS = 5000;

let endsAt = 0;
let isLeaving = false;

function tick(): void {
  const countdown = byId("countdown");
  if (!countdown) return;
  countdown.textContent = minutesAndSeconds(endsAt - Date.now());
  countdown.classList.toggle("hurry", endsAt - Date.now() <= HURRY_MS);
}

/** Sets the clock, and takes a player to their game or back. Back must not return to a page that leaves again. */
function follow(): void {
  endsAt = Date.now() + Number(byId("countdown")?.dataset.left);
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
