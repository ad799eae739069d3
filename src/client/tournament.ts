import { minutesAndSeconds } from "../protocol/clock";
import { all, byId, onHtmx } from "./page";
import "./game-alert";

// A script of its own, which only those in a class download.

const HURRY_MS = 5000;
const RETRY_MS = 2000;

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

async function answers(url: string): Promise<boolean> {
  const response = await fetch(url, { method: "HEAD" }).catch(() => null);
  return response !== null && response.status < 500;
}

/** Takes a player to their game or back. It replaces the page, so that Back does not return to one that leaves again. */
function follow(): void {
  const [link] = all<HTMLAnchorElement>("a[data-follow]");
  if (!link || isLeaving || link.href === location.href) return;
  isLeaving = true;
  const delay = 1000 * Number(link.dataset.follow);
  let hasSubmitted = false;
  addEventListener("submit", () => (hasSubmitted = true));
  // After a delay the server may be gone, and the browser's error page would never come back by itself.
  const leave = async (): Promise<void> => {
    const mayLeave = !hasSubmitted && (delay === 0 || (await answers(link.href)));
    if (hasSubmitted) return;
    if (mayLeave) location.replace(link.href);
    else setTimeout(leave, RETRY_MS);
  };
  setTimeout(leave, delay);
}

/** What the page was made for. A workshop watches this itself, since it has to save first. */
const pageKey = (): string | undefined => byId("tournament")?.dataset.page;
const firstKey = pageKey();
const isWorkshop = byId("workshop") !== null;

function update(): void {
  tick();
  follow();
  // A page that has since become the host's, a pupil's or a contest's lacks their scripts and styles.
  if (pageKey() !== firstKey && !isWorkshop && !isLeaving) location.replace(byId("poll")?.getAttribute("hx-get") ?? "");
}

update();
onHtmx("htmx:after:swap", update);
setInterval(tick, 250);
byId("print")?.addEventListener("click", () => print());
