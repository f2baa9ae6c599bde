import type { Point } from '@skitter/engine';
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

/** Cells are taken in blocks of this many each way, so that scrolling seldom changes which. */
const BLOCK = 4;

/** The first cell, and one more than the last, that can show between two distances from the origin. */
function spanOf(from: number, to: number, side: number, count?: number): [number, number] {
  const first = Math.floor((from / side - 0.5) / BLOCK) * BLOCK;
  const end = Math.ceil((to / side + 0.5) / BLOCK) * BLOCK;
  return count === undefined ? [first, end] : [Math.max(0, first), Math.min(count, end)];
}

/** Gives the function that keeps a batch filled with the cells on screen. It writes to it only when they change. */
export function createLatticePen(app: App): (lattice: Lattice, projection: Projection) => Batch {
  const { batch, put } = createPen();
  /** The kind in each cell that the batch holds, or -1; and everything else that it was made from. */
  const kinds: number[] = [];
  let made: readonly unknown[] = [];

  return ({ origin, width, height, columns, rows, reach = 0, color, opacity = 1, kindAt }, { scale }) => {
    const from = app.toWorld({ x: 0, y: 0 });
    const to = app.toWorld({ x: app.size.width, y: app.size.height });
    const [firstColumn, endColumn] = spanOf(from.x - origin.x - reach, to.x - origin.x + reach, width, columns);
    const [firstRow, endRow] = spanOf(from.y - origin.y - reach, to.y - origin.y + reach, height, rows);
    const wanted = [firstColumn, endColumn, firstRow, endRow, width, height, scale, color, opacity];
    let isSame = wanted.every((value, at) => value === made[at]);
    for (let row = firstRow, at = 0; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++, at++) {
        const kind = kindAt(column, row) ?? -1;
        if (kinds[at] === kind) continue;
        kinds[at] = kind;
        isSame = false;
      }
    }
    batch.origin = origin;
    batch.change = isSame ? 'nothing' : 'anything';
    if (isSame) return batch;
    made = wanted;

    // Each cell is a whole number of pixels from the origin, wherever the camera is: no seams, and no shimmer.
    const pixelOf = (index: number, side: number): number => Math.round(index * side * scale);
    // Pictures are rounded up to whole pixels. Where one would show through the next, it is squeezed into its cell.
    const squeeze = (index: number, side: number): number =>
      opacity < 1 ? (pixelOf(index + 1, side) - pixelOf(index, side)) / Math.ceil(side * scale - 1e-3) : 1;
    const look = color !== undefined || opacity < 1 ? { color, opacity, scaleX: 1, scaleY: 1 } : undefined;
    batch.count = 0;
    for (let row = firstRow, at = 0; row < endRow; row++) {
      if (look) look.scaleY = squeeze(row, height);
      for (let column = firstColumn; column < endColumn; column++, at++) {
        if (kinds[at] < 0) continue;
        if (look) look.scaleX = squeeze(column, width);
        put(kinds[at], pixelOf(column, width) / scale, pixelOf(row, height) / scale, look);
      }
    }
    return batch;
  };
}
