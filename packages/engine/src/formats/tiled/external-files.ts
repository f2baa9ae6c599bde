import { errorAt } from '../files/errors.ts';
import { type ReadText, readFile } from '../files/read.ts';
import { resolveReference } from '../files/resolve.ts';
import { validate } from '../files/validate.ts';
import { buildObject } from './objects.ts';
import { parseTiled } from './syntax/parse.ts';
import { type RawObject, type RawTileset, templateSchema, tilesetSchema } from './syntax/schema.ts';
import { buildTileset, type LoadedTileset } from './tilesets.ts';
import type { TiledObject } from './types.ts';

interface Template {
  object: TiledObject;
  tileset?: { url: string; firstGid: number };
}

/** References resolve against `url`, the file that holds them. */
export interface ExternalFiles {
  /** The templates that these objects name, with the paths that they write. */
  templatesOf(objects: RawObject[], url: string): Promise<[path: string, template: Template][]>;
  embeddedTileset(raw: RawTileset, url: string): Promise<LoadedTileset>;
  tilesetAt(url: string): Promise<LoadedTileset>;
}

/**
 * Reads each file of one map once. A tileset waits for its templates, but a template waits for nothing (it only
 * notes where its tileset is), so files that name each other cannot keep this going.
 */
export function createExternalFiles(readText: ReadText): ExternalFiles {
  const templateAt = oncePerUrl((url) => readFile(url, readText, (text) => parseTemplate(text, url)));

  const templatesOf: ExternalFiles['templatesOf'] = (objects, url) => {
    const paths = [...new Set(objects.flatMap((object) => object.template || []))];
    return Promise.all(paths.map(async (path) => [path, await templateAt(resolveReference(url, path))]));
  };

  async function finishTileset(raw: RawTileset, url: string, place: string): Promise<LoadedTileset> {
    try {
      const shapes = raw.tiles.flatMap((tile) => tile.objectgroup?.objects ?? []);
      const templates = await templatesOf(shapes, url);
      return buildTileset(raw, url, new Map(templates.map(([path, { object }]) => [path, object])));
    } catch (cause) {
      throw errorAt(place, cause);
    }
  }

  return {
    templatesOf,
    embeddedTileset: (raw, url) => finishTileset(raw, url, `tileset "${raw.name}"`),
    tilesetAt: oncePerUrl(async (url) => {
      const raw = await readFile(url, readText, (text) => validate(tilesetSchema, parseTiled(text, 'tileset')));
      return finishTileset(raw, url, url);
    }),
  };
}

function oncePerUrl<T>(load: (url: string) => Promise<T>): (url: string) => Promise<T> {
  const files = new Map<string, Promise<T>>();
  return (url) => {
    const file = files.get(url) ?? load(url);
    files.set(url, file);
    return file;
  };
}

function parseTemplate(text: string, url: string): Template {
  const { object, tileset } = validate(templateSchema, parseTiled(text, 'template'));
  if (object.gid && !tileset) throw new Error('the template shows a tile but names no tileset');
  return {
    object: buildObject(object, url),
    tileset: tileset && { url: resolveReference(url, tileset.source), firstGid: tileset.firstgid },
  };
}
