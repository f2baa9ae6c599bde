// A row of cells as text: a letter for each run of equal cells (A is 0), then its length unless that is 1, as in "A12BC3".
import type { Grid } from '@skitter/engine';

const LETTER_A = 65;
const DIGIT_0 = 48;
const RUN = /(\D)(\d*)/g;

export function writeRows({ cells, columns }: Grid): string[] {
  const rows: string[] = [];
  // A run never takes more characters than it has cells.
  const codes = new Uint16Array(columns);
  for (let start = 0; start < cells.length; start += columns) {
    const length = writeRow(cells.subarray(start, start + columns), codes);
    rows.push(Reflect.apply(String.fromCharCode, null, codes.subarray(0, length)));
  }
  return rows;
}

function writeRow(cells: Grid['cells'], codes: Uint16Array): number {
  let length = 0;
  for (let from = 0, to = 1; from < cells.length; from = to++) {
    const value = cells[from];
    while (to < cells.length && cells[to] === value) to++;
    codes[length++] = LETTER_A + value;
    const run = to - from;
    // No world is 10,000 columns wide.
    for (let unit = 1000; run > 1 && unit > 0; unit = (unit / 10) | 0) {
      if (run >= unit) codes[length++] = DIGIT_0 + (((run / unit) | 0) % 10);
    }
  }
  return length;
}

const runsIn = (row: string): { value: number; length: number }[] =>
  Array.from(row.matchAll(RUN), ([, letter, digits]) => ({
    value: letter.charCodeAt(0) - LETTER_A,
    length: Number(digits || 1),
  }));

/** Whether a text describes exactly `columns` cells, each below `values`. */
export function isRow(row: string, columns: number, values: number): boolean {
  if (row.length > columns || /^\d/.test(row)) return false;
  const runs = runsIn(row);
  return (
    runs.every(({ value }) => value >= 0 && value < values) &&
    runs.reduce((sum, { length }) => sum + length, 0) === columns
  );
}

/** Fills a grid from checked rows, with the tile that `tiles` gives for each letter. */
export function readRows(grid: Grid, rows: readonly string[], tiles: readonly number[]): void {
  let at = 0;
  for (const row of rows) {
    for (const { value, length } of runsIn(row)) {
      grid.cells.fill(tiles[value], at, at + length);
      at += length;
    }
  }
}
