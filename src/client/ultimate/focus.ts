import { all, onHtmx } from "../page";

// After a move, a keyboard goes to the board that must be played next. A finger is left with no cell chosen.
onHtmx("htmx:after:swap", () => {
  const [cell] = all(".nested .cell:focus");
  if (!cell?.matches(":focus-visible")) cell?.blur();
  else if (!cell.matches("[data-sends]")) all("[data-sends]")[0]?.focus();
});
