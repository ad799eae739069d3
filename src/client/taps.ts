import { onHtmx } from "./events";

const DOUBLE_CLICK_MS = 300;
let acceptedAt = Number.NEGATIVE_INFINITY;

// On a fast connection the answer lands between the two clicks of a double click, and the second would be a new move.
// Deliberate taps in a row also count up in `detail`, so only a very quick one is dropped.
document.addEventListener(
  "click",
  (event) => {
    if (!(event.target instanceof Element) || !event.target.closest("#room button")) return;
    if (event.detail > 1 && event.timeStamp - acceptedAt < DOUBLE_CLICK_MS) event.preventDefault();
    else acceptedAt = event.timeStamp;
  },
  { capture: true },
);

// A tap shows at once, before the server answers.
onHtmx("htmx:before:request", ({ ctx }) => ctx.request?.submitter?.classList.add("pending"));
onHtmx("htmx:finally:request", ({ ctx }) => ctx.request?.submitter?.classList.remove("pending"));
