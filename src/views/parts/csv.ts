import { csvFormatRows } from "d3-dsv";

/** A spreadsheet would run text that starts like this as a formula. An apostrophe before it keeps it text. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

/** With a byte order mark, without which Excel misreads names that are not plain ASCII. */
export function spreadsheetCsv(rows: (string | number)[][]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" && FORMULA.test(cell) ? `'${cell}` : String(cell))),
  );
  return `\ufeff${csvFormatRows(cells)}\n`;
}
