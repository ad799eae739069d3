import { cubeStrokes } from "../../protocol/cube-geometry";
import { all, byId, closest } from "../page";

/** Shows the lines through the cell that is pointed at or focused, on the drawing and on the layers. */
function showLines(event: Event): void {
  const spelt = byId("cube")?.dataset.lines;
  if (!spelt) return;
  const cell = closest(event, ".cell")?.id.slice(-3) ?? "";
  const lines = spelt
    .split(" ")
    .map((line) => line.split(","))
    .filter((line) => line.includes(cell));
  byId("pointed")?.setAttribute("d", cubeStrokes(lines));
  for (const other of all(".cell[id]")) other.classList.toggle("pointed", lines.flat().includes(other.id.slice(-3)));
}

for (const event of ["pointerover", "focusin"]) document.addEventListener(event, showLines);
