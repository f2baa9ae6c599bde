import { type TiledMap, type TiledTileImage, type TiledTileset, tileData, tileImage } from '@skitter/engine/tiled';
import type { loadImage, Picture } from '../draw/art.ts';

/** The bits of a global id that are not flips. */
const ID_MASK = 0x0fffffff;

/** A tile's pictures, each with its size in world pixels. */
export interface TileArt {
  readonly frames: (Picture & { readonly width: number; readonly height: number })[];
  readonly loop: boolean;
}

/** The tileset of a global id, or undefined for an empty cell. */
export const tilesetOf = (map: TiledMap, gid: number): TiledTileset | undefined =>
  map.tilesets.findLast(({ firstGid }) => firstGid <= (gid & ID_MASK));

/** A CSS `#rrggbbaa` as 0xRRGGBB. */
export const rgbOf = (css?: string): number | undefined => (css ? Number.parseInt(css.slice(1, 7), 16) : undefined);

/** A tile's frames, flipped as its global id says and anchored at the top left of its cell. */
export async function loadTileArt(map: TiledMap, gid: number, imageAt: typeof loadImage): Promise<TileArt> {
  const { firstGid, sheet } = tilesetOf(map, gid) as TiledTileset;
  const flips = gid - (gid & ID_MASK);
  const animation = tileData(map, gid)?.animation ?? [];
  // Tiled stays for good on a frame whose duration is 0.
  const stop = animation.findIndex(({ durationMs }) => durationMs === 0);
  const played = stop < 0 ? animation : animation.slice(0, stop + 1);
  const shown = played.length > 0 ? played : [{ id: (gid & ID_MASK) - firstGid, durationMs: 0 }];
  const frames = shown.map(async ({ id, durationMs }) => {
    const frameGid = flips + firstGid + id;
    const { width, height } = await imageAt(sheet?.src ?? (tileData(map, frameGid)?.image?.src as string));
    const picture = pictureOf(tileImage(map, frameGid, { width, height }) as TiledTileImage);
    return { ...picture, durationMs: durationMs || undefined, colorKey: rgbOf(sheet?.transparentColor) };
  });
  return { frames: await Promise.all(frames), loop: stop < 0 };
}

function pictureOf({ src, area, flipX, flipY, flipDiagonal, offset }: TiledTileImage): TileArt['frames'][number] {
  const [width, height] = flipDiagonal ? [area.height, area.width] : [area.width, area.height];
  const x = flipX ? -1 : 1;
  const y = flipY ? -1 : 1;
  const anchor = { x: -offset.x / width, y: -offset.y / height };
  return { src, area, width, height, anchor, matrix: flipDiagonal ? [0, y, x, 0] : [x, 0, 0, y] };
}
