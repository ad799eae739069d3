import { closest, readStored, writeStored } from "./page";
import { isPoll, onLostRequest } from "./requests";

// One rule for every screen: a repeated tap or key never does something different that cannot be undone.

const REPEAT_MS = 700;

/** Longer after a tap that opens, closes or answers a question, since what then lies under the finger is unrelated. */
const QUESTION_REPEAT_MS = 2500;
const DOUBLE_CLICK_MS = 300;
const SAME_SPOT_PX = 32;

interface Press {
  control: string;
  /** Where the finger was. A key has no spot. */
  spot: [number, number] | null;
  isAtQuestion: boolean;
  acceptedAt: number;
  /** Later than that, while the finger keeps tapping. */
  repeatedAt: number;
}

// It is stored, since the second tap can land on the next page.
let last = readStored<Press>("sessionStorage", "press");
let lastKey = "";

function isSameGesture({ spot: before }: Press, spot: Press["spot"]): boolean {
  return before && spot ? Math.hypot(before[0] - spot[0], before[1] - spot[1]) <= SAME_SPOT_PX : before === spot;
}

function isRepeat(event: MouseEvent, before: Press, { control, acceptedAt: now }: Press): boolean {
  if (before.isAtQuestion && before.spot && !closest(event, "[commandfor]"))
    return now - before.acceptedAt < QUESTION_REPEAT_MS;
  if (control !== before.control) return now - before.repeatedAt < REPEAT_MS;
  if (closest(event, "[data-harmless]")) return false;
  // Deliberate taps in a row also count up in `detail`, so only a very quick one is dropped.
  if (closest(event, "[data-repeatable]")) return event.detail > 1 && now - before.acceptedAt < DOUBLE_CLICK_MS;
  return now - before.acceptedAt < REPEAT_MS;
}

document.addEventListener(
  "click",
  (event) => {
    const now = performance.timeOrigin + event.timeStamp;
    const control = closest(event, "button, a");
    const press: Press = {
      control: control ? control.id || control.textContent : "",
      spot: event.detail > 0 ? [event.clientX, event.clientY] : null,
      isAtQuestion: closest(event, "[commandfor], dialog") !== null,
      acceptedAt: now,
      repeatedAt: now,
    };
    if (last && isSameGesture(last, press.spot) && isRepeat(event, last, press)) {
      last.repeatedAt = now;
      if (control) {
        event.preventDefault();
        event.stopPropagation();
      }
    } else {
      last = control && press;
    }
    writeStored("sessionStorage", "press", last);
  },
  { capture: true },
);

function forgetPress(): void {
  last = null;
}

document.addEventListener(
  "keydown",
  (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key !== lastKey && !last?.spot) forgetPress();
    lastKey = event.key;
  },
  { capture: true },
);
document.addEventListener("input", forgetPress);
// After a failed request, a second tap is a deliberate retry.
onLostRequest((ctx) => isPoll(ctx) || forgetPress());
