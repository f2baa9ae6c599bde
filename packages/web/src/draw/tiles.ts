import type { AnyTypes, Grid, Point, Types, World } from '@skitter/engine';
import type { Art, Flipbook, Picture } from './art.ts';
import type { Plane } from './batch.ts';
import { createPen } from './pen.ts';

export interface TileOptions<T extends Types> {
  /** The grid to draw. */
  grid(world: World<T>): Pick<Grid, 'columns' | 'rows' | 'tileSize' | 'cells'>;
  /** Chooses a cell's art, for looks that depend on its neighbours. Default: the tile itself. */
  pick?(tile: number, column: number, row: number, world: World<T>): number;
  /** Where the grid's top left corner is in the world. Default 0, 0. */
  readonly origin?: Point;
}

const TOP_LEFT = { x: 0, y: 0 };

/** Art that fills a cell from its top left corner, unless it says otherwise. */
function fitted(art: Art, tileSize: number): Art {
  const { frames, loop } = art as Flipbook;
  if (frames) return { loop, frames: frames.map((frame) => fitted(frame, tileSize) as Picture) };
  return {
    width: tileSize,
    height: tileSize,
    anchor: TOP_LEFT,
    ...(typeof art === 'string' ? { src: art } : (art as Picture)),
  };
}

/** The plane that draws the part of a tile grid that is on screen. A tile without art is not drawn. */
export function tiles<T extends Types = AnyTypes>(
  art: Readonly<Record<number, Art>>,
  options: NoInfer<TileOptions<T>>,
): Plane<T>;
export function tiles(
  art: Readonly<Record<number, Art>>,
  { grid, pick, origin = TOP_LEFT }: TileOptions<AnyTypes>,
): Plane {
  return (app) => {
    const { batch, put } = createPen();
    const kinds: Record<number, number | undefined> = Object.fromEntries(
      Object.keys(art).map((tile, kind) => [tile, kind]),
    );
    const side = grid(app.simulation.world).tileSize;
    const pictures = Object.values(art).map((picture) => fitted(picture, side));
    // Art that is larger than its cell can reach the screen from outside it.
    const sizes = pictures.flatMap((each) => ((each as Flipbook).frames ?? [each]) as Picture[]);
    const margin = Math.ceil(
      sizes.reduce((most, { width = 0, height = 0 }) => Math.max(most, width, height), 0) / side,
    );

    return {
      art: pictures,
      batch({ world }, { scale, offsetX, offsetY }) {
        const { columns, rows, tileSize, cells } = grid(world);
        const from = app.toWorld(TOP_LEFT);
        const to = app.toWorld({ x: app.size.width, y: app.size.height });
        const firstColumn = Math.max(0, Math.floor((from.x - origin.x) / tileSize) - margin);
        const endColumn = Math.min(columns, Math.ceil((to.x - origin.x) / tileSize) + margin);
        const firstRow = Math.max(0, Math.floor((from.y - origin.y) / tileSize) - margin);
        const endRow = Math.min(rows, Math.ceil((to.y - origin.y) / tileSize) + margin);
        // Each cell is put exactly on a pixel, by the same rounding wherever the camera is: no seams, and no shimmer.
        const snap = (place: number, offset: number): number =>
          (Math.round(place * scale) + Math.round(offset) - offset) / scale;
        batch.count = 0;
        for (let row = firstRow; row < endRow; row++) {
          const y = snap(origin.y + row * tileSize, offsetY);
          for (let column = firstColumn; column < endColumn; column++) {
            const tile = cells[row * columns + column];
            const kind = kinds[pick ? pick(tile, column, row, world) : tile];
            if (kind !== undefined) put(kind, snap(origin.x + column * tileSize, offsetX), y);
          }
        }
        return batch;
      },
    };
  };
}
