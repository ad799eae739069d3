import { closest } from "./page";

// A room's menu is the last thing on the page, so on a phone whatever it unfolds would be out of sight.
document.addEventListener("click", (event) => {
  const fold = closest(event, "#menu summary")?.parentElement;
  if (fold) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
});
