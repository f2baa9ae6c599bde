import { within } from '../files/errors.ts';
import { resolveReference } from '../files/resolve.ts';
import { cssColor } from './color.ts';
import { buildObject } from './objects.ts';
import { buildProperties } from './properties.ts';
import type { RawTile, RawTileset } from './syntax/schema.ts';
import { canHaveTile, tilesThatFit } from './tiles.ts';
import type { TiledObject, TiledTile, TiledTileset } from './types.ts';

/** A tileset before a map has given it global ids, with the settings that only loading needs. */
export interface LoadedTileset {
  tileset: Omit<TiledTileset, 'firstGid'>;
  alignment: RawTileset['objectalignment'];
  scalesToGrid: boolean;
}

/** `url` is the file that holds the tileset, and `templates` are those that its collision shapes name. */
export function buildTileset(raw: RawTileset, url: string, templates: Map<string, TiledObject>): LoadedTileset {
  const tileset: LoadedTileset['tileset'] = {
    name: raw.name,
    kind: raw.class,
    properties: buildProperties(raw.properties, url),
    tileWidth: raw.tilewidth,
    tileHeight: raw.tileheight,
    offset: raw.tileoffset,
    keepsAspect: raw.fillmode === 'preserve-aspect-fit',
    tiles: new Map(
      raw.tiles.map((tile) => [tile.id, within(`tile ${tile.id}`, () => buildTile(tile, url, templates))]),
    ),
    ...(raw.image ? sheetOf(raw, url) : { idCount: raw.tiles.reduce((end, { id }) => Math.max(end, id + 1), 0) }),
  };
  for (const [id, { animation }] of tileset.tiles) {
    const missing = animation.find((frame) => !canHaveTile(tileset, frame.id));
    if (missing) throw new Error(`the animation of tile ${id} shows tile ${missing.id}, which is not in the tileset`);
  }
  return { tileset, alignment: raw.objectalignment, scalesToGrid: raw.tilerendersize === 'grid' };
}

function sheetOf(raw: RawTileset, url: string): Pick<TiledTileset, 'sheet' | 'idCount'> {
  const { margin, spacing } = raw;
  if (!raw.tilewidth || !raw.tileheight) throw new Error('a sheet needs a tilewidth and a tileheight above 0');
  const columns = raw.columns || tilesThatFit(raw.imagewidth, raw.tilewidth, margin, spacing);
  const idCount = raw.tilecount || columns * tilesThatFit(raw.imageheight, raw.tileheight, margin, spacing);
  const src = resolveReference(url, raw.image);
  return { idCount, sheet: { src, columns, margin, spacing, transparentColor: cssColor(raw.transparentcolor) } };
}

function buildTile(raw: RawTile, url: string, templates: Map<string, TiledObject>): TiledTile {
  const tile: TiledTile = {
    kind: raw.type || raw.class,
    properties: buildProperties(raw.properties, url),
    animation: raw.animation.map(({ tileid, duration }) => ({ id: tileid, durationMs: duration })),
    shapes: (raw.objectgroup?.objects ?? []).map((shape) => {
      const object = buildObject(shape, url, templates.get(shape.template ?? ''));
      if (object.shape === 'tile') throw new Error('tile objects are not supported as collision shapes');
      return object;
    }),
  };
  if (raw.image) {
    const { x = 0, y = 0, width = raw.imagewidth, height = raw.imageheight } = raw;
    tile.image = { src: resolveReference(url, raw.image), area: { x, y, width, height } };
    if (raw.width !== undefined) tile.image.isPart = true;
  }
  return tile;
}
