import { onHtmx } from "./events";
import { all } from "./page";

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
