/**
 * A spreadsheet would run text that starts like this as a formula, also after a semicolon or a tab if it splits cells
 * there. An apostrophe before it keeps it text.
 */
const FORMULA = /(?<=^|[;\t\n])(?=[ "]*[=+\-@\r＝＋－＠])|^(?=\t)/g;

function cellOf(value: string | number): string {
  const text = typeof value === "string" ? value.replace(FORMULA, "'") : String(value);
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV with a byte order mark, without which Excel misreads names that are not plain ASCII. */
export function spreadsheetCsv(rows: (string | number)[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(cellOf).join(",")}\n`).join("")}`;
}
