import { clamp, type Point } from '@skitter/engine';
import type { App } from '../app/app.ts';
import type { Art, Flipbook, Picture } from './art.ts';
import type { Batch, Projection } from './batch.ts';
import { createPen, type Look } from './pen.ts';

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
const MARGIN = 4;

/** Columns or rows: the first, and one more than the last. */
interface Range {
  first: number;
  end: number;
}

/** The cells within `reach` of a distance from the origin, and `margin` more on each side. */
function rangeOf(middle: number, reach: number, side: number, margin: number, count?: number): Range {
  const first = Math.floor((middle - reach) / side - 0.5) - margin;
  const end = Math.ceil((middle + reach) / side + 0.5) + margin;
  return count === undefined ? { first, end } : { first: clamp(first, 0, count), end: clamp(end, 0, count) };
}

const covers = (held: Range, needed: Range): boolean => held.first <= needed.first && held.end >= needed.end;

/** Gives the function that keeps a batch filled with the cells on screen. It writes to it only when they change. */
export function createLatticePen(app: App): (lattice: Lattice, projection: Projection) => Batch {
  const { batch, put } = createPen();
  /** What the batch was made from: which cells, each one's tile or else its kind, and everything else. */
  let across: Range = { first: 0, end: 0 };
  let down = across;
  let seen = new Int32Array();
  let made: Lattice | undefined;
  let madeScale = 0;

  const isRowSame = ({ tiles, columns = 0, kindAt }: Lattice, row: number): boolean => {
    const values = seen;
    const { first, end } = across;
    let isSame = true;
    for (let column = first, at = (row - down.first) * (end - first); column < end; column++, at++) {
      const value = tiles ? tiles[row * columns + column] | 0 : (kindAt(column, row) ?? -1);
      if (values[at] === value) continue;
      values[at] = value;
      isSame = false;
    }
    return isSame;
  };

  return (lattice, { scale }) => {
    const { origin, width, height, columns, rows, reach = 0, color, opacity = 1, tiles, kindAt } = lattice;
    const { camera, size } = app;
    const half = 0.5 / app.scale();
    const acrossWith = (margin: number): Range =>
      rangeOf(camera.x - origin.x, size.width * half + reach, width, margin, columns);
    const downWith = (margin: number): Range =>
      rangeOf(camera.y - origin.y, size.height * half + reach, height, margin, rows);
    let isSame =
      scale === madeScale &&
      width === made?.width &&
      height === made.height &&
      columns === made.columns &&
      rows === made.rows &&
      color === made.color &&
      opacity === (made.opacity ?? 1) &&
      covers(across, acrossWith(0)) &&
      covers(down, downWith(0));
    if (!isSame) {
      across = acrossWith(MARGIN);
      down = downWith(MARGIN);
      const cells = (across.end - across.first) * (down.end - down.first);
      if (seen.length < cells) seen = new Int32Array(cells * 1.5);
    }
    for (let row = down.first; row < down.end; row++) isSame = isRowSame(lattice, row) && isSame;
    batch.origin = origin;
    batch.change = isSame ? 'nothing' : 'anything';
    if (isSame) return batch;
    made = lattice;
    madeScale = scale;

    // Each cell is a whole number of pixels from the origin, wherever the camera is: no seams, and no shimmer.
    const pixelOf = (index: number, side: number): number => Math.round(index * side * scale);
    // Pictures are rounded up to whole pixels. Where one would show through the next, it is squeezed into its cell.
    const squeeze = (index: number, side: number): number =>
      opacity < 1 ? (pixelOf(index + 1, side) - pixelOf(index, side)) / Math.ceil(side * scale - 1e-3) : 1;
    const look = color !== undefined || opacity < 1 ? { color, opacity, scaleX: 1, scaleY: 1 } : undefined;
    batch.count = 0;
    for (let row = down.first, at = 0; row < down.end; row++) {
      if (look) look.scaleY = squeeze(row, height);
      for (let column = across.first; column < across.end; column++, at++) {
        const kind = tiles ? (kindAt(column, row) ?? -1) : seen[at];
        if (kind < 0) continue;
        if (look) look.scaleX = squeeze(column, width);
        put(kind, pixelOf(column, width) / scale, pixelOf(row, height) / scale, look);
      }
    }
    return batch;
  };
}
