/** Where a cell, spelt as its layer, row and column, lies in the drawing of the cube. The server draws with it too. */
export function cubePoint(cell: string): string {
  const [layer, row, column] = [...cell].map(Number);
  return `${48 + 20 * column - 9 * row} ${7 + 35 * layer + 7 * row}`;
}

/** A path along each of these lines of four cells. */
export function cubeStrokes(lines: string[][]): string {
  return lines.map((line) => `M${cubePoint(line[0])}L${cubePoint(line[3])}`).join("");
}
