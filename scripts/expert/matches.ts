import { readFileSync } from "node:fs";
import { CsvError, parse } from "csv-parse/sync";
import { UsageError } from "../../src/cli/command";
import { addRound, NO_HISTORY, type Past, pastOf } from "../../src/engine/rps/history";
import { WEAPON_SETS } from "../../src/engine/rps/weapons";
import type { Pair } from "../../src/engine/seats";

/** Each round as the person's throw, then their opponent's. */
export type RecordedMatch = Pair<number>[];

const COLUMNS = ["match_id", "round", "move", "opponent_move"];
const THROWS = [
  ["r", "rock"],
  ["p", "paper"],
  ["s", "scissors"],
];

/** As a spreadsheet may write one. Three noughts after a point could be a thousand. */
const WHOLE_NUMBER = /^\d+([.,]0{1,2}|([.,]\d+)?e\+?\d+)?$/i;

interface Row {
  line: number;
  cells: string[];
}

export function readMatches(path: string): RecordedMatch[] {
  try {
    return parseMatches(decode(readFileSync(path)));
  } catch (error) {
    if (error instanceof UsageError || error instanceof CsvError) throw new UsageError(`${path}: ${error.message}`);
    if (error instanceof Error && "code" in error) throw new UsageError(`${path}: cannot be read (${error.code}).`);
    throw error;
  }
}

/** Spreadsheets save UTF-8 or UTF-16. The decoder drops the byte order mark. */
function decode(bytes: Uint8Array): string {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** Columns and rows may come in any order. Gaps in the round numbers are closed up. */
export function parseMatches(text: string): RecordedMatch[] {
  const rows = splitRows(text);
  const names = (row: Row): string[] => row.cells.map((cell) => cell.toLowerCase().replace(/[\s-]+/g, "_"));
  const headerAt = rows.findIndex((row) => COLUMNS.every((column) => names(row).includes(column)));
  if (headerAt < 0) {
    const nearest = rows.find((row) => COLUMNS.some((column) => names(row).includes(column)));
    const missing = COLUMNS.filter((column) => nearest && !names(nearest).includes(column));
    const fault = nearest ? `, but there is no column ${missing.join(" or ")}` : "";
    throw new UsageError(`line ${nearest?.line ?? 1}: expected the header ${COLUMNS.join(",")}${fault}.`);
  }
  const header = names(rows[headerAt]);
  const repeated = COLUMNS.find((column) => header.indexOf(column) !== header.lastIndexOf(column));
  if (repeated) throw new UsageError(`line ${rows[headerAt].line}: there are two columns named ${repeated}.`);

  const matches = new Map<string, Map<number, Pair<number>>>();
  for (const { line, cells } of rows.slice(headerAt + 1)) {
    const fail = (problem: string): never => {
      throw new UsageError(`line ${line}: ${problem}.`);
    };
    const cell = (column: string): string => cells[header.indexOf(column)] || fail(`${column} is missing`);
    const weapon = (column: string): number => {
      const index = THROWS.findIndex((spellings) => spellings.includes(cell(column).toLowerCase()));
      return index >= 0 ? index : fail(`${column} is "${cell(column)}", but should be R, P or S`);
    };
    if (cells.slice(header.length).some(Boolean)) fail("there are more values than the header has columns");
    const id = cell("match_id");
    const round = Number(cell("round").replace(",", "."));
    if (!WHOLE_NUMBER.test(cell("round")) || !Number.isInteger(round))
      fail(`round is "${cell("round")}", but should be a whole number`);
    const rounds = matches.get(id) ?? new Map<number, Pair<number>>();
    if (rounds.has(round)) fail(`match ${id} already has a round ${round}`);
    matches.set(id, rounds.set(round, [weapon("move"), weapon("opponent_move")]));
  }
  if (matches.size === 0) throw new UsageError("there are no rounds below the header.");
  return [...matches.values()].map((rounds) => [...rounds].sort(([a], [b]) => a - b).map(([, weapons]) => weapons));
}

function splitRows(text: string): Row[] {
  const headerLine = /^.*opponent.move.*$/im.exec(text)?.[0] ?? "";
  const rows: Row[] = [];
  parse(text, {
    delimiter: /[,;\t|]/.exec(headerLine)?.[0] ?? ",",
    record_delimiter: ["\r\n", "\n", "\r"],
    bom: true,
    trim: true,
    relax_column_count: true,
    on_record(record, { lines }) {
      const cells = record.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

/** Each round as the person's opponent met it: what had gone before, and what the person then threw. */
export function* roundsOf(match: RecordedMatch): Generator<{ past: Past; thrown: number }> {
  let history = NO_HISTORY;
  for (const weapons of match) {
    yield { past: pastOf(WEAPON_SETS.classic, history, 1), thrown: weapons[0] };
    history = addRound(history, weapons);
  }
}
