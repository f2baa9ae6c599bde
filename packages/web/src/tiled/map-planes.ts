import type { Point } from '@skitter/engine';
import type { TiledImageLayer, TiledLayer, TiledMap, TiledTileLayer } from '@skitter/engine/tiled';
import { loadImage } from '../draw/art.ts';
import type { Plane } from '../draw/batch.ts';
import { createLatticePen, type Lattice, numberTiles, reachOf } from '../draw/lattice.ts';
import { tileFrames, tilesetOf } from './tile-art.ts';

const KEYED = 'has a transparent colour. Save the image with an alpha channel instead';

function refuse({ name }: TiledLayer, reason: string): never {
  throw new Error(`Cannot draw layer "${name}": ${reason}.`);
}

/** A layer's colour and opacity, and where its corner is while the camera is at a place. */
function lookOf(map: TiledMap, layer: TiledLayer, camera: Point): Pick<Lattice, 'origin' | 'color' | 'opacity'> {
  const { offset, parallax, opacity, tint } = layer;
  const place = (axis: 'x' | 'y'): number =>
    offset[axis] + (1 - parallax[axis]) * (camera[axis] - map.parallaxOrigin[axis]);
  const origin = { x: place('x'), y: place('y') };
  if (!tint) return { origin, opacity };
  const rgba = Number.parseInt(tint.slice(1), 16);
  return { origin, color: rgba >>> 8, opacity: (opacity * (rgba & 255)) / 255 };
}

function tilePlane(map: TiledMap, layer: TiledTileLayer): Plane {
  const { tileWidth: width, tileHeight: height, renderOrder } = map;
  const { tiles, columns, rows, origin } = layer;
  const gids = [...new Set(tiles)].filter((gid) => tilesetOf(map, gid));
  for (const tileset of gids.map((gid) => tilesetOf(map, gid)))
    if (tileset?.sheet?.transparentColor) refuse(layer, `tileset "${tileset.name}" ${KEYED}`);
  const art = gids.map((gid) => ({ frames: tileFrames(map, gid) }));
  const overlap = art.some(({ frames }) => frames.some((at) => Number(at.width) > width || Number(at.height) > height));
  if (overlap && renderOrder !== 'right-down')
    refuse(layer, `its tiles overlap, and the map's render order is ${renderOrder}, not right-down`);
  const kinds = numberTiles(gids);
  const kindAt = (column: number, row: number): number | undefined => kinds[tiles[row * columns + column]];
  const cells = { width, height, columns, rows, reach: reachOf(art), tiles, kindAt };
  const offset = { x: layer.offset.x + origin.column * width, y: layer.offset.y + origin.row * height };
  const placed = { ...layer, offset };
  return (app) => {
    const fill = createLatticePen(app);
    return { art, batch: (_, projection) => fill({ ...cells, ...lookOf(map, placed, app.camera) }, projection) };
  };
}

/** An image is a lattice of one cell, or of endless ones where it repeats. */
function imagePlane(map: TiledMap, layer: TiledImageLayer, src: string): Plane {
  if (layer.transparentColor) refuse(layer, `its image ${KEYED}`);
  return (app, imageAt = loadImage) => {
    const fill = createLatticePen(app);
    const [columns, rows] = [layer.repeatX, layer.repeatY].map((repeats) => (repeats ? undefined : 1));
    const cells = { width: 1, height: 1, columns, rows, kindAt: () => 0 };
    // The stage waits for the same image, and reports it if it fails.
    imageAt(src).then(
      ({ width, height }) => Object.assign(cells, { width, height }),
      () => {},
    );
    return {
      art: [{ src, anchor: { x: 0, y: 0 } }],
      batch: (_, projection) => fill({ ...cells, ...lookOf(map, layer, app.camera) }, projection),
    };
  };
}

function layersNamed({ layers }: TiledMap, name: string): TiledLayer[] {
  const found = layers.filter((layer) => layer.name === name);
  if (found.length) return found;
  throw new Error(`The map has no layer named "${name}". It has: ${layers.map((layer) => layer.name).join(', ')}.`);
}

/**
 * The planes that draw a map from `loadTiledMap`: its visible tile and image layers from back to front, or the layers
 * with these names in this order. Throws, naming the layer, for one that it cannot draw as Tiled does.
 */
export function mapPlanes(map: TiledMap, names?: readonly string[]): Plane[] {
  const layers =
    names?.flatMap((name) => layersNamed(map, name)) ??
    map.layers.filter(({ visible, type }) => visible && type !== 'objects');
  return layers.flatMap((layer) => {
    if (layer.type === 'objects')
      refuse(layer, 'it holds objects. Spawn them as entities, and draw those with sprites');
    if (layer.blendMode !== 'normal') refuse(layer, `its blend mode is ${layer.blendMode}, not normal`);
    if (layer.type === 'tiles') return tilePlane(map, layer);
    return layer.src ? imagePlane(map, layer, layer.src) : [];
  });
}
