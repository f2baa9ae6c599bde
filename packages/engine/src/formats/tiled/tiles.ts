import type { Area } from '../files/geometry.ts';
import type { TiledMap, TiledTile, TiledTileImage, TiledTileset } from './types.ts';

const flipXBit = 0x80000000;
const flipYBit = 0x40000000;
const flipDiagonalBit = 0x20000000;
/** Clears those three, and a fourth that only hexagonal maps use but any map may carry. */
export const idMask = 0x0fffffff;

export interface FoundTile {
  tileset: TiledTileset;
  data?: TiledTile;
  src: string;
  area: Area;
}

/**
 * What to draw for a global id from a tile layer or a tile object, or undefined for an empty cell.
 * It makes a new object, so keep the result for each id instead of asking on every frame.
 */
export function tileImage(map: TiledMap, gid: number): TiledTileImage | undefined {
  if ((gid & idMask) === 0) return undefined;
  const { tileset, src, area } = findTile(map.tilesets, gid);
  const flipDiagonal = (gid & flipDiagonalBit) !== 0;
  const drawnHeight = flipDiagonal ? area.width : area.height;
  const offset = { x: tileset.offset.x, y: tileset.offset.y + map.tileHeight - drawnHeight };
  return { src, area, flipX: (gid & flipXBit) !== 0, flipY: (gid & flipYBit) !== 0, flipDiagonal, offset };
}

/** The kind, properties, animation and collision shapes of a global id's tile, if its tileset gives any. */
export function tileData(map: TiledMap, gid: number): TiledTile | undefined {
  return (gid & idMask) === 0 ? undefined : findTile(map.tilesets, gid).data;
}

export function findTile(tilesets: TiledTileset[], gid: number): FoundTile {
  const id = gid & idMask;
  let low = 0;
  for (let high = tilesets.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (tilesets[middle].firstGid <= id) low = middle + 1;
    else high = middle;
  }
  if (low === 0) throw new Error(`tile id ${id} is in no tileset`);
  const tileset = tilesets[low - 1];
  const localId = id - tileset.firstGid;
  const image = localImage(tileset, localId);
  if (!image) throw new Error(`tile id ${id} is in no tileset: "${tileset.name}" has no tile ${localId}`);
  return { tileset, data: tileset.tiles.get(localId), ...image };
}

export function localImage(tileset: Omit<TiledTileset, 'firstGid'>, localId: number): TiledTile['image'] {
  const { sheet, tileWidth: width, tileHeight: height } = tileset;
  if (!sheet) return tileset.tiles.get(localId)?.image;
  if (localId >= tileset.idCount) return undefined;
  const x = sheet.margin + (localId % sheet.columns) * (width + sheet.spacing);
  const y = sheet.margin + Math.floor(localId / sheet.columns) * (height + sheet.spacing);
  return { src: sheet.src, area: { x, y, width, height } };
}
