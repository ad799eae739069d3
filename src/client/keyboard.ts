import { onHtmx } from "./events";

const MOVES = "button.cell, a.cell, .throw";
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

/** The nearest move in that direction on the screen, which suits every board however it is laid out. */
function neighbour(from: Element, [right, down]: [number, number]): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  const reachable = all(MOVES).flatMap((move) => {
    const { x, y } = move.getBoundingClientRect();
    const ahead = (x - origin.x) * right + (y - origin.y) * down;
    const aside = Math.abs((x - origin.x) * down + (y - origin.y) * right);
    return ahead > origin.width / 4 ? [{ move, distance: ahead + 10 * aside }] : [];
  });
  return reachable.sort((a, b) => a.distance - b.distance)[0]?.move;
}

document.addEventListener("keydown", (event) => {
  const direction = ARROWS[event.key];
  const { target } = event;
  if (!direction || event.altKey || event.metaKey || !(target instanceof Element) || !target.matches(MOVES)) return;
  event.preventDefault();
  neighbour(target, direction)?.focus();
});

let currentCell = "";

/** The board is one stop for Tab, rather than nine or sixty-four. */
function markTabStop(): void {
  const cells = all(".cell[id]");
  if (document.activeElement?.matches(".cell")) currentCell = document.activeElement.id;
  const stop = cells.find(({ id }) => id === currentCell) ?? cells[0];
  for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
}

markTabStop();
document.addEventListener("focusin", markTabStop);

let hadFocus = false;

onHtmx("htmx:before:swap", () => {
  hadFocus = document.activeElement !== document.body;
});

// When the focused control is gone, such as Play again, focus goes to the natural next thing.
onHtmx("htmx:after:swap", () => {
  markTabStop();
  if (!hadFocus || document.activeElement !== document.body) return;
  const candidates = ["[data-refocus]", "#again", '.cell[tabindex="0"]', ".throw"].flatMap(all);
  candidates[0]?.focus({ preventScroll: true });
});
