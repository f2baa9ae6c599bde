import type { ReadText } from '../files/read.ts';
import { resolveReference } from '../files/resolve.ts';
import { createExternalFiles } from './external-files.ts';
import type { RawLayer, RawMap } from './syntax/schema.ts';
import { canHaveTile, idMask, idsOfGrownSheet } from './tiles.ts';
import type { LoadedTileset } from './tilesets.ts';
import type { TiledObject, TiledTileset } from './types.ts';

/** What a map draws on, with all tile ids in the map's own numbering. */
export interface References {
  tilesets: TiledTileset[];
  alignments: Map<TiledTileset, LoadedTileset['alignment']>;
  /** By the path that the map writes. */
  templates: Map<string, TiledObject>;
}

/** Reads a map's tilesets and templates side by side. Ids follow the map's order, whichever file arrives first. */
export async function loadReferences(
  map: RawMap,
  layers: RawLayer[],
  url: string,
  read: ReadText,
): Promise<References> {
  const { templatesOf, embeddedTileset, tilesetAt } = createExternalFiles(read);
  const objects = layers.flatMap((layer) => (layer.type === 'objectgroup' ? layer.objects : []));
  const listing = map.tilesets.map(async (use) => ({
    firstGid: use.firstgid,
    loaded: await ('tiles' in use ? embeddedTileset(use, url) : tilesetAt(resolveReference(url, use.source))),
  }));
  const [listed, templates] = await Promise.all([Promise.all(listing), templatesOf(objects, url)]);
  const used = await Promise.all(
    templates.map(async ([path, { object, tileset }]) => ({
      path,
      object,
      source: tileset && { ...tileset, loaded: await tilesetAt(tileset.url) },
    })),
  );

  const references: References = { tilesets: [], alignments: new Map(), templates: new Map() };
  const firstGids = new Map<LoadedTileset, number>();
  const add = (loaded: LoadedTileset, firstGid: number): number => {
    const tileset = { ...loaded.tileset, firstGid };
    checkTileset(tileset, loaded.scalesToGrid, references.tilesets.at(-1), map);
    references.tilesets.push(tileset);
    references.alignments.set(tileset, loaded.alignment);
    firstGids.set(loaded, firstGid);
    return firstGid;
  };
  for (const { loaded, firstGid } of listed.sort((a, b) => a.firstGid - b.firstGid)) add(loaded, firstGid);

  for (const { path, object, source } of used) {
    references.templates.set(path, object);
    if (!source || object.shape !== 'tile') continue;
    // A template numbers tiles its own way, and the map need not list its tileset.
    const last = references.tilesets.at(-1);
    const nextGid = last ? last.firstGid + Math.max(last.sheet ? idsOfGrownSheet : 1, last.idCount) : 1;
    const firstGid = firstGids.get(source.loaded) ?? add(source.loaded, nextGid);
    const localId = (object.gid & idMask) - source.firstGid;
    if (!canHaveTile(source.loaded.tileset, localId)) {
      throw new Error(`template "${path}": tile id ${object.gid & idMask} is not in its tileset`);
    }
    references.templates.set(path, { ...object, gid: object.gid - source.firstGid + firstGid });
  }
  return references;
}

function checkTileset(
  tileset: TiledTileset,
  scalesToGrid: boolean,
  before: TiledTileset | undefined,
  map: RawMap,
): void {
  const { name, firstGid, sheet, tileWidth, tileHeight } = tileset;
  if (firstGid === before?.firstGid) throw new Error(`tilesets "${before.name}" and "${name}" have the same firstgid`);
  if (firstGid + tileset.idCount - 1 > idMask) throw new Error(`tileset "${name}" has ids past the limit of ${idMask}`);
  if (!scalesToGrid) return;
  const sizes = sheet
    ? [{ width: tileWidth, height: tileHeight }]
    : [...tileset.tiles.values()].map((tile) => tile.image?.area);
  if (sizes.some((size) => size && (size.width !== map.tilewidth || size.height !== map.tileheight))) {
    throw new Error(`tileset "${name}": scaling tiles to the grid (tilerendersize "grid") is not supported`);
  }
}
