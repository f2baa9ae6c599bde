import type { AnyTypes, Grid, Point, Types, World } from '@skitter/engine';
import type { Art, Flipbook, Picture } from './art.ts';
import type { Plane, PlaneOptions } from './batch.ts';
import { createLatticePen, numberTiles, reachOf } from './lattice.ts';

export interface TileOptions<T extends Types> extends Omit<PlaneOptions, 'upright'> {
  /** The grid to draw. */
  grid(world: World<T>): Pick<Grid, 'columns' | 'rows' | 'tileSize' | 'cells'>;
  /** Chooses a cell's art, for looks that depend on its neighbours. Default: the tile itself. */
  pick?(tile: number, column: number, row: number, world: World<T>): number;
  /** Where the grid's top left corner is in the world. Default 0, 0. */
  readonly origin?: Point;
}

const TOP_LEFT = { x: 0, y: 0 };

/** Art that is anchored at its top left corner, and fills a tile of this size, unless it says otherwise. */
export function fitted(art: Art, tileSize?: number): Art {
  const { frames, loop } = art as Flipbook;
  if (frames) return { loop, frames: frames.map((frame) => fitted(frame, tileSize) as Picture) };
  const picture = typeof art === 'string' ? { src: art } : (art as Picture);
  const { width = tileSize, height = tileSize, anchor = TOP_LEFT } = picture;
  return { ...picture, width, height, anchor };
}

/** The plane that draws the part of a tile grid that is on screen. A tile without art is not drawn. */
export function tiles<T extends Types = AnyTypes>(
  art: Readonly<Record<number, Art>>,
  options: NoInfer<TileOptions<T>>,
): Plane<T>;
export function tiles(
  art: Readonly<Record<number, Art>>,
  { grid, pick, origin = TOP_LEFT, blend, parallax }: TileOptions<AnyTypes>,
): Plane {
  for (const key in art) {
    if (!(+key >= 0))
      throw new TypeError(`tiles takes art by the tile's number, not by "${key}". For a text level, use level.byTile.`);
  }
  return (app) => {
    const fill = createLatticePen(blend);
    const kinds = numberTiles(Object.keys(art));
    const side = grid(app.simulation.world).tileSize;
    const pictures = Object.values(art).map((picture) => fitted(picture, side));
    const reach = reachOf(pictures);
    return {
      art: pictures,
      parallax,
      batch({ world }, projection) {
        const { columns, rows, tileSize, cells } = grid(world);
        const kindAt = (column: number, row: number): number | undefined => {
          const tile = cells[row * columns + column];
          return kinds[pick ? pick(tile, column, row, world) : tile];
        };
        const tiles = pick ? undefined : cells;
        return fill({ origin, width: tileSize, height: tileSize, columns, rows, reach, tiles, kindAt }, projection);
      },
    };
  };
}
