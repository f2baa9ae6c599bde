import type { TiledImageLayer, TiledMap, TiledTileLayer } from '@skitter/engine/tiled';
import { loadImage } from '../draw/art.ts';
import type { Batch, Plane } from '../draw/batch.ts';
import { createLatticePen, type Lattice, numberTiles, reachOf } from '../draw/lattice.ts';
import { blendOf, lookOf } from './layer-look.ts';
import { loadTileArt, rgbOf, tilesetOf } from './tile-art.ts';

/** The plane of a tile layer. */
export function tilePlane(map: TiledMap, layer: TiledTileLayer): Plane {
  const blend = blendOf(layer);
  const { tileWidth: width, tileHeight: height, renderOrder } = map;
  const { tiles, columns, rows, origin, offset, parallax } = layer;
  const gids = [...new Set(tiles)].filter((gid) => tilesetOf(map, gid));
  const kinds = numberTiles(gids);
  const kindAt = (column: number, row: number): number | undefined => kinds[tiles[row * columns + column]];
  return async (app, imageAt = loadImage) => {
    const art = await Promise.all(gids.map((gid) => loadTileArt(map, gid, imageAt))).catch((cause) => {
      throw new Error(`Cannot draw layer "${layer.name}": ${cause.message}`, { cause });
    });
    const { shift, color, opacity } = lookOf(app, map, layer);
    const corner = { x: shift.x + offset.x + origin.column * width, y: shift.y + offset.y + origin.row * height };
    const lattice = {
      origin: corner,
      width,
      height,
      columns,
      rows,
      reach: reachOf(art),
      tiles,
      kindAt,
      color,
      opacity,
    };
    const overlaps = art.some(({ frames }) => frames.some((frame) => frame.width > width || frame.height > height));
    const fill = createLatticePen(blend);
    return {
      art,
      parallax,
      batch(_frame, projection) {
        const batch = fill(lattice, projection);
        if (overlaps && renderOrder !== 'right-down' && batch.change !== 'nothing') sortTiles(batch, renderOrder);
        return batch;
      },
    };
  };
}

/** A lattice is filled left to right and top to bottom. A map's render order may reverse either. */
function sortTiles(batch: Batch, renderOrder: TiledMap['renderOrder']): void {
  const { x, y } = batch.columns;
  const across = renderOrder.startsWith('left') ? -1 : 1;
  const down = renderOrder.endsWith('up') ? -1 : 1;
  const indexes = Uint32Array.from({ length: batch.count }, (_, index) => index);
  batch.order = indexes.sort((a, b) => down * (y[a] - y[b]) || across * (x[a] - x[b]));
}

/** The plane of an image layer: a lattice of one cell, or of endless ones where it repeats. */
export function imagePlane(map: TiledMap, layer: TiledImageLayer, src: string): Plane {
  const blend = blendOf(layer);
  const { offset, parallax, repeatX, repeatY, transparentColor } = layer;
  return async (app, imageAt = loadImage) => {
    const { width, height } = await imageAt(src);
    const { shift, color, opacity } = lookOf(app, map, layer);
    const origin = { x: shift.x + offset.x, y: shift.y + offset.y };
    const [columns, rows] = [repeatX, repeatY].map((repeats) => (repeats ? undefined : 1));
    const lattice: Lattice = { origin, width, height, columns, rows, color, opacity, kindAt: () => 0 };
    const fill = createLatticePen(blend);
    return {
      art: [{ src, anchor: { x: 0, y: 0 }, colorKey: rgbOf(transparentColor) }],
      parallax,
      batch: (_frame, projection) => fill(lattice, projection),
    };
  };
}
