import { type TiledMap, type TiledTileImage, type TiledTileset, tileData, tileImage } from '@skitter/engine/tiled';
import type { Picture } from '../draw/art.ts';

/** The bits of a global id that are not flips. */
const ID_MASK = 0x0fffffff;

/** The tileset of a global id, or undefined for an empty cell. */
export const tilesetOf = (map: TiledMap, gid: number): TiledTileset | undefined =>
  map.tilesets.findLast(({ firstGid }) => firstGid <= (gid & ID_MASK));

function pictureOf({ src, area, flipX, flipY, flipDiagonal, offset }: TiledTileImage, durationMs?: number): Picture {
  const [width, height] = flipDiagonal ? [area.height, area.width] : [area.width, area.height];
  const x = flipX ? -1 : 1;
  const y = flipY ? -1 : 1;
  const anchor = { x: -offset.x / width, y: -offset.y / height };
  return { src, area, width, height, anchor, durationMs, matrix: flipDiagonal ? [0, y, x, 0] : [x, 0, 0, y] };
}

/** A tile's frames, flipped as its global id says and anchored at the top left of its cell. */
export function tileFrames(map: TiledMap, gid: number): Picture[] {
  const animation = tileData(map, gid)?.animation;
  const imageOf = (id: number): TiledTileImage => tileImage(map, id) as TiledTileImage;
  if (!animation?.length) return [pictureOf(imageOf(gid))];
  const firstFlipped = gid - (gid & ID_MASK) + (tilesetOf(map, gid) as TiledTileset).firstGid;
  return animation.map(({ id, durationMs }) => pictureOf(imageOf(firstFlipped + id), durationMs));
}
