import { errorAt, within } from '../files/errors.ts';
import { type ReadText, readFile } from '../files/read.ts';
import { validate } from '../files/validate.ts';
import { checkSize } from './cells/grid.ts';
import { cssColor } from './color.ts';
import { buildLayers } from './layers.ts';
import { buildProperties } from './properties.ts';
import { loadReferences, type References } from './references.ts';
import { parseTiled } from './syntax/parse.ts';
import { mapSchema, type RawLayer, type RawMap } from './syntax/schema.ts';
import type { TiledMap } from './types.ts';

/**
 * Loads an orthogonal Tiled map (.tmx or .tmj) with its tilesets and templates, which resolve against the file that
 * names them. Images are not read. Rejects with an error that names the file and the cause.
 *
 * @example
 * const map = await loadTiledMap('levels/cave.tmx', (path) => readFile(path, 'utf8'));
 */
export async function loadTiledMap(url: string, readText: ReadText): Promise<TiledMap> {
  const map = await readFile(url, readText, (text) => validate(mapSchema, parseTiled(text, 'map')));
  const layers = withoutGroups(map.layers);
  within(url, () => checkSize(map, layers));
  const references = await loadReferences(map, layers, url, readText).catch((cause) => {
    throw errorAt(url, cause);
  });
  return within(url, () => buildMap(map, url, references));
}

function withoutGroups(layers: RawLayer[]): RawLayer[] {
  return layers.flatMap((layer) => (layer.type === 'group' ? withoutGroups(layer.layers) : layer));
}

function buildMap(map: RawMap, url: string, references: References): TiledMap {
  const layers = buildLayers(map.layers, { ...references, map, url });
  const objectLayers = layers.filter((layer) => layer.type === 'objects');
  return {
    kind: map.class,
    properties: buildProperties(map.properties, url),
    columns: map.width,
    rows: map.height,
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    infinite: map.infinite,
    renderOrder: map.renderorder,
    backgroundColor: cssColor(map.backgroundcolor),
    tiledVersion: map.tiledversion,
    parallaxOrigin: { x: map.parallaxoriginx, y: map.parallaxoriginy },
    tilesets: references.tilesets,
    layers,
    tileLayers: layers.filter((layer) => layer.type === 'tiles'),
    objectLayers,
    imageLayers: layers.filter((layer) => layer.type === 'image'),
    objects: objectLayers.flatMap((layer) => layer.objects),
  };
}
