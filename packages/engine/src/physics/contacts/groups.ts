/** So few bodies are quicker to try one by one than to look up. */
export const FEW = 16;
/** Widths and heights each fall in one of 16 classes, each four times the last, from this many pixels. */
const SMALLEST = 1 / 256;
const STEPS = 16;
export const CLASSES = STEPS * STEPS;

/**
 * Bodies of about one size, on an endless grid whose cells are as large as the largest of them. Each is filed under the
 * cell of its top left corner. The rows are wound round a table of fixed length, so distance costs nothing.
 *
 * This layout decides the order of pairs, and stored replays depend on that order.
 */
export interface Group {
  /** Its place among the groups of both sets. */
  readonly number: number;
  count: number;
  /** The largest body's size. */
  width: number;
  height: number;
  columnsPerPixel: number;
  rowsPerPixel: number;
  /** The group's part of `Bins.starts`: where it begins, and its length, a power of two. */
  offset: number;
  slots: number;
  /** How many slots lie between a cell and the one below it. */
  stride: number;
}

const stepOf = (size: number): number => (31 - Math.clz32(Math.min(size / SMALLEST, 0x7fffffff) | 1)) >> 1;

export const classOf = (width: number, height: number): number => stepOf(width) * STEPS + stepOf(height);

export const createGroup = (number: number): Group => ({
  number,
  count: 0,
  width: SMALLEST,
  height: SMALLEST,
  columnsPerPixel: NaN,
  rowsPerPixel: NaN,
  offset: 0,
  slots: 0,
  stride: 0,
});

/** Gives each group its cells and its part of the table, and returns the table's length: at most two slots for a body. */
export function layOut(groups: readonly Group[]): number {
  let offset = 0;
  for (const group of groups) {
    // Cells of an odd size, and rows a golden section apart, spread even a lattice or a line over the whole table.
    group.columnsPerPixel = 0.9871 / group.width;
    group.rowsPerPixel = 0.9871 / group.height;
    group.slots = group.count <= FEW ? 1 : 1 << (32 - Math.clz32(group.count));
    group.stride = (Math.floor(group.slots * 0.381966) & ~7) | 3;
    group.offset = offset;
    offset += group.slots;
  }
  return offset;
}

/** About how many bodies could be tried in the time that one of `seekers` takes to look up its neighbours in `grid`. */
export function lookUpCost(seekers: Group, grid: Group): number {
  const columns = seekers.width * grid.columnsPerPixel + 2;
  const rows = seekers.height * grid.rowsPerPixel + 2;
  return rows * (4 + (columns * grid.count) / grid.slots);
}
