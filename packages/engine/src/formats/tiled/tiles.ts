import type { Area, Size } from '../files/geometry.ts';
import type { TiledMap, TiledTile, TiledTileImage, TiledTileset } from './types.ts';

const flipXBit = 0x80000000;
const flipYBit = 0x40000000;
const flipDiagonalBit = 0x20000000;
/** Clears those three, and a fourth that only hexagonal maps use but any map may carry. */
export const idMask = 0x0fffffff;

export interface FoundTile {
  tileset: TiledTileset;
  localId: number;
  data?: TiledTile;
  /** As the tileset records it. */
  size: Size;
}

export const flipsOf = (gid: number): Pick<TiledTileImage, 'flipX' | 'flipY' | 'flipDiagonal'> => ({
  flipX: (gid & flipXBit) !== 0,
  flipY: (gid & flipYBit) !== 0,
  flipDiagonal: (gid & flipDiagonalBit) !== 0,
});

/**
 * What to draw for a global id from a tile layer or a tile object, or undefined for an empty cell. Tiled goes by an
 * image's real size, whatever the tileset records, so pass `imageSize` once the image has loaded.
 * It makes a new object, so keep the result for each id instead of asking on every frame.
 */
export function tileImage(map: TiledMap, gid: number, imageSize?: Size): TiledTileImage | undefined {
  if ((gid & idMask) === 0) return undefined;
  const tile = findTile(map.tilesets, gid);
  const { tileset } = tile;
  const { src, area } = pictureOf(tile, imageSize);
  const flips = flipsOf(gid);
  const drawnHeight = flips.flipDiagonal ? area.width : area.height;
  return { src, area, ...flips, offset: { x: tileset.offset.x, y: tileset.offset.y + map.tileHeight - drawnHeight } };
}

/** The kind, properties, animation and collision shapes of a global id's tile, if its tileset gives any. */
export function tileData(map: TiledMap, gid: number): TiledTile | undefined {
  return (gid & idMask) === 0 ? undefined : findTile(map.tilesets, gid).data;
}

export function findTile(tilesets: TiledTileset[], gid: number): FoundTile {
  const id = gid & idMask;
  // A binary search for the last tileset that starts at or below the id.
  let low = 0;
  for (let high = tilesets.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (tilesets[middle].firstGid <= id) low = middle + 1;
    else high = middle;
  }
  if (low === 0) throw new Error(`tile id ${id} is in no tileset`);
  const tileset = tilesets[low - 1];
  const localId = id - tileset.firstGid;
  if (!canHaveTile(tileset, localId)) {
    throw new Error(`tile id ${id} is in no tileset: "${tileset.name}" has no tile ${localId}`);
  }
  const data = tileset.tiles.get(localId);
  const { width, height } = (!tileset.sheet && data?.image?.area) || {
    width: tileset.tileWidth,
    height: tileset.tileHeight,
  };
  return { tileset, localId, data, size: { width, height } };
}

/** A sheet's image may have grown since its tileset was saved, so ids up to this are judged when it has loaded. */
export const idsOfGrownSheet = 1 << 16;

export function canHaveTile({ sheet, idCount, tiles }: Omit<TiledTileset, 'firstGid'>, localId: number): boolean {
  return localId >= 0 && (sheet ? localId < Math.max(idCount, idsOfGrownSheet) : !!tiles.get(localId)?.image);
}

/** How many tiles fit along one side of a sheet. */
export const tilesThatFit = (imageSide: number, tileSide: number, margin: number, spacing: number): number =>
  Math.max(0, Math.floor((imageSide - margin + spacing) / (tileSide + spacing)));

function pictureOf({ tileset, localId, data }: FoundTile, imageSize?: Size): { src: string; area: Area } {
  const { name, sheet, tileWidth: width, tileHeight: height } = tileset;
  const needsSize = (): Error => new Error(`tileset "${name}" does not record its image's size. Pass it to tileImage.`);
  if (!sheet) {
    const { src, area, isPart } = (data as Required<TiledTile>).image;
    if (imageSize && !isPart) return { src, area: { x: 0, y: 0, width: imageSize.width, height: imageSize.height } };
    if (!area.width || !area.height) throw needsSize();
    return { src, area };
  }
  const { src, margin, spacing } = sheet;
  const columns = imageSize ? tilesThatFit(imageSize.width, width, margin, spacing) : sheet.columns;
  if (imageSize && localId >= columns * tilesThatFit(imageSize.height, height, margin, spacing)) {
    throw new Error(`tileset "${name}" has no tile ${localId}: its image is ${imageSize.width}x${imageSize.height}`);
  }
  if (columns === 0) throw needsSize();
  const x = margin + (localId % columns) * (width + spacing);
  const y = margin + Math.floor(localId / columns) * (height + spacing);
  return { src, area: { x, y, width, height } };
}
