import { all, byId, closest, onHtmx } from "./page";

const MOVES = "button.cell, a.cell, .throw";
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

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
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const direction = ARROWS[event.key];
  const move = closest(event, MOVES);
  if (direction && move) {
    event.preventDefault();
    neighbour(move, direction)?.focus();
  } else if (event.key === "Escape") {
    closeMenus();
  }
});

function closeMenus(): void {
  for (const summary of all(":is(#rename, .languages, .menu)[open] > summary")) {
    summary.parentElement?.removeAttribute("open");
    summary.focus();
  }
}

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
let isTyping = false;

document.addEventListener("submit", (event) => {
  if (closest(event, "#typed-form, #throws, #board")) isTyping = closest(event, "#typed-form") !== null;
});

let wasPlaying = false;

onHtmx("htmx:before:swap", () => {
  wasPlaying = byId("room")?.dataset.status === "playing";
  hadFocus = document.activeElement !== document.body;
});

// When the focused control is gone, such as Play again, focus goes to the natural next thing.
// At the end of a game that is its result, so that one key too many starts nothing.
onHtmx("htmx:after:swap", () => {
  markTabStop();
  // The offer that starts a new game may have been made far down the page.
  if (!wasPlaying && byId("room")?.dataset.status === "playing") scrollTo(0, 0);
  if (!hadFocus || !document.activeElement?.matches("body, [inert] *")) return;
  const moves = isTyping ? "#typed" : '.cell[tabindex="0"], .throw';
  ["[data-refocus]", "#actions .primary:not(dialog *)", moves].flatMap(all)[0]?.focus({ preventScroll: true });
});
