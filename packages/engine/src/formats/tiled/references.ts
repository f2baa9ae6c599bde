import { within } from '../files/errors.ts';
import { type ReadText, readFile } from '../files/read.ts';
import { resolveReference } from '../files/resolve.ts';
import { validate } from '../files/validate.ts';
import { buildObject } from './objects.ts';
import { parseTiled } from './syntax/parse.ts';
import { type RawLayer, type RawMap, templateSchema, tilesetSchema } from './syntax/schema.ts';
import { idMask } from './tiles.ts';
import { buildTileset, type LoadedTileset } from './tilesets.ts';
import type { TiledObject, TiledTileset } from './types.ts';

/** What a map draws on, with all tile ids in the map's own numbering. */
export interface References {
  tilesets: TiledTileset[];
  alignments: Map<TiledTileset, LoadedTileset['alignment']>;
  /** By the path that the map writes. */
  templates: Map<string, TiledObject>;
}

interface Template {
  object: TiledObject;
  tileset?: { url: string; firstGid: number };
}

/**
 * Reads a map's tilesets and templates, each once and side by side. A template may name a tileset and a tileset
 * nothing, so there can be no cycle. Ids are given out in the map's order, whichever file arrives first.
 */
export async function loadReferences(map: RawMap, layers: RawLayer[], url: string, read: ReadText): Promise<References> {
  const tilesetAt = readerOf(read, parseTileset);
  const templateAt = readerOf(read, parseTemplate);
  const objects = layers.flatMap((layer) => (layer.type === 'objectgroup' ? layer.objects : []));
  const templatePaths = new Set(objects.flatMap((object) => object.template || []));

  const [listed, used] = await Promise.all([
    Promise.all(
      map.tilesets.map(async (use) => {
        const loaded =
          'tiles' in use
            ? within(`tileset "${use.name}"`, () => buildTileset(use, url))
            : await tilesetAt(resolveReference(url, use.source));
        return { loaded, firstGid: use.firstgid };
      }),
    ),
    Promise.all(
      [...templatePaths].map(async (path) => {
        const { object, tileset } = await templateAt(resolveReference(url, path));
        return { path, object, source: tileset && { ...tileset, loaded: await tilesetAt(tileset.url) } };
      }),
    ),
  ]);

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
    const nextGid = last ? last.firstGid + Math.max(1, last.idCount) : 1;
    const firstGid = firstGids.get(source.loaded) ?? add(source.loaded, nextGid);
    const localId = (object.gid & idMask) - source.firstGid;
    if (localId < 0 || localId >= source.loaded.tileset.idCount) {
      throw new Error(`template "${path}": tile id ${object.gid & idMask} is not in its tileset`);
    }
    references.templates.set(path, { ...object, gid: object.gid - source.firstGid + firstGid });
  }
  return references;
}

function readerOf<T>(readText: ReadText, parse: (text: string, url: string) => T): (url: string) => Promise<T> {
  const files = new Map<string, Promise<T>>();
  return (url) => {
    const file = files.get(url) ?? readFile(url, readText, (text) => parse(text, url));
    files.set(url, file);
    return file;
  };
}

function parseTileset(text: string, url: string): LoadedTileset {
  return buildTileset(validate(tilesetSchema, parseTiled(text, 'tileset')), url);
}

function parseTemplate(text: string, url: string): Template {
  const { object, tileset } = validate(templateSchema, parseTiled(text, 'template'));
  if (object.gid && !tileset) throw new Error('the template shows a tile but names no tileset');
  return {
    object: buildObject(object, url),
    tileset: tileset && { url: resolveReference(url, tileset.source), firstGid: tileset.firstgid },
  };
}

function checkTileset(tileset: TiledTileset, scalesToGrid: boolean, before: TiledTileset | undefined, map: RawMap): void {
  const { name, firstGid, sheet, tileWidth, tileHeight } = tileset;
  if (firstGid === before?.firstGid) throw new Error(`tilesets "${before.name}" and "${name}" have the same firstgid`);
  if (firstGid + tileset.idCount - 1 > idMask) throw new Error(`tileset "${name}" has ids past the limit of ${idMask}`);
  if (!scalesToGrid) return;
  const sizes = sheet ? [{ width: tileWidth, height: tileHeight }] : [...tileset.tiles.values()].map((tile) => tile.image?.area);
  if (sizes.some((size) => size && (size.width !== map.tilewidth || size.height !== map.tileheight))) {
    throw new Error(`tileset "${name}": scaling tiles to the grid (tilerendersize "grid") is not supported`);
  }
}
