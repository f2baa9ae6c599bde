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

/** Gives the function that fills a batch with the cells that are on screen. */
export function createLatticePen(app: App): (lattice: Lattice, projection: Projection) => Batch {
  const { batch, put } = createPen();
  return ({ origin, width, height, columns, rows, reach = 0, color, opacity = 1, kindAt }, projection) => {
    const { scale, offsetX, offsetY } = projection;
    const from = app.toWorld({ x: 0, y: 0 });
    const to = app.toWorld({ x: app.size.width, y: app.size.height });
    const span = (axis: 'x' | 'y', side: number, count?: number): number[] => {
      const first = Math.floor((from[axis] - origin[axis] - reach) / side - 0.5);
      const end = Math.ceil((to[axis] - origin[axis] + reach) / side + 0.5);
      return count === undefined ? [first, end] : [Math.max(0, first), Math.min(count, end)];
    };
    const [firstColumn, endColumn] = span('x', width, columns);
    const [firstRow, endRow] = span('y', height, rows);
    // Each cell is put exactly on a pixel, by the same rounding wherever the camera is: no seams, and no shimmer.
    const snap = (axis: 'x' | 'y', distance: number, offset: number): number =>
      (Math.round(distance * scale) + Math.round(origin[axis] * scale + offset) - offset) / scale;
    // Pictures are rounded up to whole pixels. Where one would show through the next, it is squeezed into its cell.
    const squeeze = (index: number, side: number): number =>
      opacity < 1
        ? (Math.round((index + 1) * side * scale) - Math.round(index * side * scale)) / Math.ceil(side * scale - 1e-3)
        : 1;
    const look = color !== undefined || opacity < 1 ? { color, opacity, scaleX: 1, scaleY: 1 } : undefined;
    batch.count = 0;
    for (let row = firstRow; row < endRow; row++) {
      const y = snap('y', row * height, offsetY);
      if (look) look.scaleY = squeeze(row, height);
      for (let column = firstColumn; column < endColumn; column++) {
        const kind = kindAt(column, row);
        if (kind === undefined) continue;
        if (look) look.scaleX = squeeze(column, width);
        put(kind, snap('x', column * width, offsetX), y, look);
      }
    }
    return batch;
  };
}
