import { within } from '../../files/errors.ts';
import type { RawLayer, RawMap, RawTileLayer } from '../syntax/schema.ts';
import type { TiledTileLayer } from '../types.ts';
import { decodeCells } from './decode.ts';

type Extent = Pick<TiledTileLayer, 'origin' | 'columns' | 'rows'>;
export type LayerCells = Extent & { tiles: Uint32Array };

const maxCells = 1 << 25;

/** Refuses a map that is too large, before any of it is unpacked. */
export function checkSize(map: RawMap, layers: RawLayer[]): void {
  const tooLarge = (what: string): Error => new Error(`${what} takes the map past the limit of ${maxCells} cells`);
  if (!map.infinite && map.width * map.height > maxCells) throw tooLarge(`a size of ${map.width}x${map.height}`);
  let total = 0;
  for (const layer of layers) {
    if (layer.type !== 'tilelayer') continue;
    const { columns, rows } = extentOf(layer, map);
    // Overlapping chunks cost more to unpack than the grid that they fill.
    const inChunks = layer.chunks?.reduce((sum, chunk) => sum + chunk.width * chunk.height, 0) ?? 0;
    total += Math.max(columns * rows, inChunks);
    if (total > maxCells) throw tooLarge(`layer "${layer.name}" (${columns}x${rows})`);
  }
}

/** A layer's cells as one dense grid. For chunks, that is the smallest rectangle around them all. */
export function buildCells(layer: RawTileLayer, map: RawMap): LayerCells {
  const extent = extentOf(layer, map);
  const { origin, columns, rows } = extent;
  if (!layer.chunks) {
    if (layer.data === undefined) throw new Error('the layer has no data');
    return {
      ...extent,
      tiles: isBlank(layer, map) ? new Uint32Array() : decodeCells(layer.data, layer, columns * rows),
    };
  }
  const tiles = new Uint32Array(columns * rows);
  for (const { x, y, width, height, data } of layer.chunks) {
    const cells = within(`chunk at ${x}, ${y}`, () => decodeCells(data, layer, width * height));
    for (let row = 0; row < height; row++) {
      tiles.set(cells.subarray(row * width, (row + 1) * width), (y - origin.row + row) * columns + x - origin.column);
    }
  }
  return { ...extent, tiles };
}

/** Whether this is a layer of an infinite map with nothing painted on it. */
function isBlank({ chunks, data }: RawTileLayer, map: RawMap): boolean {
  return map.infinite && (chunks ?? data)?.length === 0;
}

function extentOf(layer: RawTileLayer, map: RawMap): Extent {
  if (isBlank(layer, map)) return { origin: { column: 0, row: 0 }, columns: 0, rows: 0 };
  if (!layer.chunks?.length) {
    const { x: column, y: row, width: columns = map.width, height: rows = map.height } = layer;
    if (layer.chunks) throw new Error(`layer "${layer.name}" has no data`);
    return { origin: { column, row }, columns, rows };
  }
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of layer.chunks) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { origin: { column: left, row: top }, columns: right - left, rows: bottom - top };
}
