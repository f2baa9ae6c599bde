import { errorAt, within } from '../files/errors.ts';
import type { Point } from '../files/geometry.ts';
import { resolveReference } from '../files/resolve.ts';
import { buildCells, type LayerCells } from './cells/grid.ts';
import { cssColor, multiplyTints } from './color.ts';
import { applyTile, buildObject } from './objects.ts';
import { buildProperties } from './properties.ts';
import type { References } from './references.ts';
import type { RawLayer, RawMap, RawObject } from './syntax/schema.ts';
import { findTile, idMask } from './tiles.ts';
import type { LayerLook, TiledLayer, TiledMap, TiledObject, TiledTileset } from './types.ts';

interface Source extends References {
  map: RawMap;
  url: string;
}

const plainLook: LayerLook = {
  groups: [],
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  visible: true,
  opacity: 1,
};

/** Layers from back to front, each with what it inherits from its groups. */
export function buildLayers(layers: RawLayer[], source: Source, outer = plainLook): TiledLayer[] {
  return layers.flatMap((raw) => within(`layer "${raw.name}"`, () => buildLayer(raw, source, outer)));
}

/** The layers with a name, of which there is usually one. Throws, listing the map's layers, if there is none. */
export function layersNamed({ layers }: TiledMap, name: string): TiledLayer[] {
  const found = layers.filter((layer) => layer.name === name);
  if (found.length > 0) return found;
  throw new Error(`The map has no layer named "${name}". It has: ${layers.map((layer) => layer.name).join(', ')}.`);
}

function buildLayer(raw: RawLayer, source: Source, outer: LayerLook): TiledLayer | TiledLayer[] {
  const described = { name: raw.name, kind: raw.class, properties: buildProperties(raw.properties, source.url) };
  const look: LayerLook = {
    groups: [...outer.groups],
    offset: { x: outer.offset.x + raw.offsetx, y: outer.offset.y + raw.offsety },
    parallax: { x: outer.parallax.x * raw.parallaxx, y: outer.parallax.y * raw.parallaxy },
    visible: outer.visible && raw.visible,
    opacity: outer.opacity * raw.opacity,
    tint: multiplyTints(outer.tint, cssColor(raw.tintcolor)),
  };
  const base = { id: raw.id, ...described, ...look, blendMode: raw.mode };
  switch (raw.type) {
    case 'group':
      return buildLayers(raw.layers, source, { ...look, groups: [...outer.groups, described] });
    case 'tilelayer': {
      const grid = buildCells(raw, source.map);
      checkIds(grid, source.tilesets);
      return { type: 'tiles', ...base, ...grid };
    }
    case 'objectgroup': {
      const place = (object: RawObject): TiledObject =>
        within(`object ${object.id ?? `"${object.name}"`}`, () => placeObject(object, look.offset, source));
      return { type: 'objects', ...base, drawOrder: raw.draworder, objects: raw.objects.map(place) };
    }
    case 'imagelayer':
      return {
        type: 'image',
        ...base,
        src: raw.image ? resolveReference(source.url, raw.image) : undefined,
        transparentColor: cssColor(raw.transparentcolor),
        repeatX: raw.repeatx,
        repeatY: raw.repeaty,
      };
  }
}

function placeObject(raw: RawObject, offset: Point, source: Source): TiledObject {
  const object = buildObject(raw, source.url, source.templates.get(raw.template ?? ''));
  if (object.shape === 'tile') {
    const tile = findTile(source.tilesets, object.gid);
    applyTile(object, tile, source.alignments.get(tile.tileset) ?? 'unspecified');
  }
  object.x += offset.x;
  object.y += offset.y;
  return object;
}

/** An id without a tile would be a wall that nobody can see. */
function checkIds({ tiles, origin, columns }: LayerCells, tilesets: TiledTileset[]): void {
  const known = new Set([0]);
  let previous = 0;
  for (let i = 0; i < tiles.length; i++) {
    const id = tiles[i] & idMask;
    if (id === previous) continue;
    previous = id;
    if (known.has(id)) continue;
    try {
      findTile(tilesets, id);
    } catch (cause) {
      throw errorAt(`column ${origin.column + (i % columns)}, row ${origin.row + Math.floor(i / columns)}`, cause);
    }
    known.add(id);
  }
}
