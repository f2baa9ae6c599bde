import { clamp, type Point } from '@skitter/engine';
import type { Art, Flipbook, Picture } from './art.ts';
import type { Batch, Blend } from './batch.ts';
import { createPen, type Look, type Pen } from './pen.ts';
import { type Projection, snap } from './projection.ts';
import { viewOf } from './view.ts';

/** Equal cells in the world, and how they look. */
export interface Lattice extends Pick<Look, 'color' | 'opacity'> {
  /** The top left corner of cell 0, 0. */
  readonly origin: Point;
  readonly width: number;
  readonly height: number;
  /** How many cells there are. Without a number, they go on for ever both ways. */
  readonly columns?: number;
  readonly rows?: number;
  /** How far outside its cell a picture can reach, in world pixels. */
  readonly reach?: number;
  /** Row by row. Give them if a cell's kind depends on its tile alone, since they are quicker to watch. */
  readonly tiles?: ArrayLike<number>;
  /** The kind of art in a cell, if any. */
  kindAt(column: number, row: number): number | undefined;
}

/** For each tile in a list, its place in the list. */
export const numberTiles = (tiles: readonly (string | number)[]): Record<number, number | undefined> =>
  Object.fromEntries(tiles.map((tile, kind) => [tile, kind]));

/** How far any of this art reaches from its anchor. Art that overhangs its cell can reach the screen from outside it. */
export const reachOf = (arts: readonly Art[]): number =>
  arts
    .flatMap((art) => ((art as Flipbook).frames ?? [art]) as Picture[])
    .reduce(
      (most, { width = 0, height = 0, anchor = { x: 0, y: 0 } }) =>
        Math.max(most, width * (1 + Math.abs(anchor.x)), height * (1 + Math.abs(anchor.y))),
      0,
    );

/** This many cells beyond each side of the screen are drawn too, so that scrolling seldom changes which. */
const MARGIN = 6;

/** A rectangle of cells. Each end is one more than the last. */
interface Cells {
  readonly firstColumn: number;
  readonly endColumn: number;
  readonly firstRow: number;
  readonly endRow: number;
}

const limit = (index: number, count?: number): number => (count === undefined ? index : clamp(index, 0, count));

/** The cells that can show on screen, and `margin` more on each side. */
function cellsInView(projection: Projection, lattice: Lattice, margin: number): Cells {
  const { origin, width, height, columns, rows, reach = 0 } = lattice;
  const view = viewOf(projection);
  const column = (view.x - origin.x) / width;
  const row = (view.y - origin.y) / height;
  const across = (view.halfWidth + reach) / width + 0.5 + margin;
  const down = (view.halfHeight + reach) / height + 0.5 + margin;
  return {
    firstColumn: limit(Math.floor(column - across), columns),
    endColumn: limit(Math.ceil(column + across), columns),
    firstRow: limit(Math.floor(row - down), rows),
    endRow: limit(Math.ceil(row + down), rows),
  };
}

/** What a batch was filled from. */
interface Drawn extends Cells {
  readonly lattice: Lattice;
  readonly scale: number;
  /** Each cell's mark, row by row. */
  readonly marks: Int32Array;
}

/** A number that changes when a cell's art does: its tile, or else its kind, with -1 for none. */
const markOf = ({ tiles, kindAt, columns = 0 }: Lattice, column: number, row: number): number =>
  tiles ? tiles[row * columns + column] | 0 : (kindAt(column, row) ?? -1);

/** Whether a run of tiles equals a run of marks. It is most of a light frame, and as a function of its own is soon compiled well. */
function isSameRun(
  tiles: ArrayLike<number>,
  tileAt: number,
  marks: Int32Array,
  markAt: number,
  length: number,
): boolean {
  let difference = 0;
  for (let at = 0; at < length; at++) difference |= tiles[tileAt + at] ^ marks[markAt + at];
  return difference === 0;
}

/** Whether what was drawn still shows these cells truly. Those in the margin are looked at once they come into view. */
function isCurrent(drawn: Drawn, lattice: Lattice, { firstColumn, endColumn, firstRow, endRow }: Cells): boolean {
  const { marks, lattice: old } = drawn;
  const { tiles, columns = 0 } = lattice;
  if (firstColumn < drawn.firstColumn || endColumn > drawn.endColumn) return false;
  if (firstRow < drawn.firstRow || endRow > drawn.endRow) return false;
  if (lattice.width !== old.width || lattice.height !== old.height) return false;
  if (lattice.columns !== old.columns || lattice.rows !== old.rows) return false;
  if (lattice.color !== old.color || lattice.opacity !== old.opacity) return false;
  for (let row = firstRow; row < endRow; row++) {
    const start = (row - drawn.firstRow) * (drawn.endColumn - drawn.firstColumn) - drawn.firstColumn;
    if (tiles) {
      if (!isSameRun(tiles, row * columns + firstColumn, marks, start + firstColumn, endColumn - firstColumn))
        return false;
    } else {
      for (let column = firstColumn; column < endColumn; column++) {
        if (marks[start + column] !== markOf(lattice, column, row)) return false;
      }
    }
  }
  return true;
}

/** Whether a cell hides the one before it where they overlap. */
const isOpaque = ({ blend = 'normal' }: Batch, { opacity = 1 }: Lattice): boolean => opacity >= 1 && blend === 'normal';

/** Puts some cells in a batch, and gives their marks. */
function fill({ batch, put }: Pen, lattice: Lattice, cells: Cells, scale: number): Int32Array {
  const { width, height, color, opacity = 1, tiles, kindAt } = lattice;
  const { firstColumn, endColumn, firstRow, endRow } = cells;
  const marks = new Int32Array((endColumn - firstColumn) * (endRow - firstRow));
  // Each cell is a whole number of pixels from the origin, wherever the camera is: no seams, and no shimmer.
  const pixelOf = (index: number, side: number): number => Math.round(index * side * scale);
  const showsThrough = !isOpaque(batch, lattice);
  // Pictures are rounded up to whole pixels. Where one would show through the next, it is squeezed into its cell.
  const squeeze = (index: number, side: number): number =>
    showsThrough ? (pixelOf(index + 1, side) - pixelOf(index, side)) / Math.ceil(side * scale - 1e-3) : 1;
  const look = color !== undefined || showsThrough ? { color, opacity, scaleX: 1, scaleY: 1 } : undefined;
  batch.count = 0;
  for (let row = firstRow, at = 0; row < endRow; row++) {
    if (look) look.scaleY = squeeze(row, height);
    for (let column = firstColumn; column < endColumn; column++, at++) {
      marks[at] = markOf(lattice, column, row);
      const kind = tiles ? (kindAt(column, row) ?? -1) : marks[at];
      if (kind < 0) continue;
      if (look) look.scaleX = squeeze(column, width);
      put(kind, pixelOf(column, width) / scale, pixelOf(row, height) / scale, look);
    }
  }
  return marks;
}

/** A corner's place in whole pixels. One that has never moved keeps to the world's pixels, and any other to the screen's, as sprites do. */
const shiftOf = (place: number, firstPlace: number, scale: number, offset: number): number =>
  place === firstPlace ? snap(place * scale) : snap(place * scale + offset) - snap(offset);

/** Tiles that do not lie on whole pixels would show seams, so opaque ones are magnified until they overlap a little. */
function overlapping(batch: Batch, lattice: Lattice, stretch: number, { scale, cos, sin }: Projection): number {
  const isOnWholePixels = stretch === 1 && !(cos * sin);
  if (isOnWholePixels || !isOpaque(batch, lattice)) return stretch;
  return stretch * (1 + 1.5 / (Math.min(lattice.width, lattice.height) * scale));
}

/** Gives the function that keeps a batch filled with the cells on screen. It writes to it only when they change. */
export function createLatticePen(blend?: Blend): (lattice: Lattice, projection: Projection) => Batch {
  const pen = createPen({ blend }, true);
  const { batch } = pen;
  let drawn: Drawn | undefined;
  let first: Point | undefined;
  batch.restretch = (stretch, projection) => overlapping(batch, (drawn as Drawn).lattice, stretch, projection);
  return (lattice, projection) => {
    const { scale, offsetX, offsetY } = projection;
    const isSame = drawn?.scale === scale && isCurrent(drawn, lattice, cellsInView(projection, lattice, 0));
    if (!isSame) {
      const cells = cellsInView(projection, lattice, MARGIN);
      drawn = { ...cells, lattice, scale, marks: fill(pen, lattice, cells, scale) };
    }
    const { x, y } = lattice.origin;
    first ??= { x, y };
    batch.shift = { x: shiftOf(x, first.x, scale, offsetX), y: shiftOf(y, first.y, scale, offsetY) };
    batch.change = isSame ? 'nothing' : 'anything';
    return batch;
  };
}
