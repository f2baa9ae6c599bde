import type { Collider } from '../../../physics/tiles/colliders.ts';
import { type Edges, expectTileShape, groundOf, type Terrain, type TileShape } from '../../../physics/tiles/terrain.ts';
import type { Point } from '../../files/geometry.ts';
import { layersNamed } from '../layers.ts';
import { findTile, flipsOf, idMask } from '../tiles.ts';
import type { TiledLayer, TiledMap, TiledObject, TiledTileLayer } from '../types.ts';
import { addCollider, type CellIndex, createCellIndex, terrainOfIndex } from './cell-index.ts';
import { collidersOf, mapOutline, type Outline, outlinesOf, placeOn } from './outlines.ts';

export interface MapTerrainOptions {
  /** Use only the layers with these names. Everything on them is solid, unless its class or shapes say otherwise. */
  readonly layers?: readonly string[];
  /** The shapes of your own classes, such as `{ ramp: { left: 0, right: 1 }, water: 'empty' }`. */
  readonly classes?: Readonly<Record<string, TileShape>>;
  /** Default `sides`: walls left and right, with an open sky and open pits. */
  readonly edges?: Edges;
}

/** How one layer is read. */
interface Reading {
  readonly map: TiledMap;
  shapeOfClass(kind: string): TileShape | undefined;
  /** The shape of whatever has no class that is known, if the whole layer is terrain. */
  readonly layerShape?: TileShape;
}

/**
 * The terrain of a Tiled map, for `tileMovement`. It holds the collision shapes of tiles, and the tiles, objects and
 * layers whose class is `solid` or `oneWay`. Later changes to the map do not reach it, so make it once.
 *
 * @example
 * const terrain = mapTerrain(map, { layers: ['ground'] });
 */
export function mapTerrain(map: TiledMap, { layers, classes = {}, edges = 'sides' }: MapTerrainOptions = {}): Terrain {
  for (const [kind, shape] of Object.entries(classes)) expectTileShape(shape, `the class "${kind}"`);
  const shapeOfClass = (kind: string): TileShape | undefined =>
    Object.hasOwn(classes, kind) ? classes[kind] : usualShapeOf(kind);
  const index = createCellIndex(map);
  for (const layer of layers?.flatMap((name) => layersNamed(map, name)) ?? map.layers.filter(hasNoParallax)) {
    const layerShape = shapeOfClass(layer.kind) ?? (layers && 'solid');
    if (layerShape !== 'empty') addLayer(index, layer, { map, shapeOfClass, layerShape });
  }
  if (!layers && index.shaped.size === 0 && !index.solid.includes(1)) {
    throw new Error(
      'The map has no terrain. Give its tiles collision shapes or the class "solid", or name the solid layers, as in mapTerrain(map, { layers: ["ground"] }).',
    );
  }
  return terrainOfIndex(index, edges);
}

function usualShapeOf(kind: string): TileShape | undefined {
  if (/^solid$/i.test(kind)) return 'solid';
  return /^one[-_ ]?way$/i.test(kind) ? 'oneWay' : undefined;
}

/** A layer that scrolls at another speed is scenery: it is not drawn where its cells are. */
const hasNoParallax = ({ parallax }: TiledLayer): boolean => parallax.x === 1 && parallax.y === 1;

const isOneWay = (shape?: TileShape): boolean => !!shape && shape !== 'empty' && !!groundOf(shape).oneWay;

function addLayer(index: CellIndex, layer: TiledLayer, reading: Reading): void {
  if (layer.type === 'tiles') addTiles(index, layer, reading);
  if (layer.type !== 'objects') return;
  for (const object of layer.objects) {
    for (const collider of objectOutlines(object, reading).flatMap(collidersOf)) addCollider(index, collider);
  }
}

function addTiles(index: CellIndex, { tiles, columns, origin, offset }: TiledTileLayer, reading: Reading): void {
  const { tileWidth, tileHeight } = reading.map;
  const byGid = new Map<number, Collider[]>();
  for (let cell = 0; cell < tiles.length; cell++) {
    const gid = tiles[cell];
    if ((gid & idMask) === 0) continue;
    const colliders = byGid.get(gid) ?? cellOutlines(gid, reading).flatMap(collidersOf);
    byGid.set(gid, colliders);
    const x = offset.x + (origin.column + (cell % columns)) * tileWidth;
    const y = offset.y + (origin.row + Math.floor(cell / columns)) * tileHeight;
    for (const collider of colliders) addCollider(index, moved(collider, x, y));
  }
}

const moved = (collider: Collider, x: number, y: number): Collider => ({
  left: collider.left + x,
  right: collider.right + x,
  topLeft: collider.topLeft + y,
  topRight: collider.topRight + y,
  bottomLeft: collider.bottomLeft + y,
  bottomRight: collider.bottomRight + y,
  oneWay: collider.oneWay,
});

/** A tile's outlines, from the top left of its cell. Collision shapes follow the picture, and a class fills the cell. */
function cellOutlines(gid: number, reading: Reading): Outline[] {
  const { tileWidth, tileHeight, tilesets } = reading.map;
  const { tileset, data, size } = findTile(tilesets, gid);
  const shape = reading.shapeOfClass(data?.kind ?? '') ?? reading.layerShape;
  if (!data?.shapes.length) return tileOutlines(gid, shape, { width: tileWidth, height: tileHeight }, reading);
  const drawn = flipsOf(gid).flipDiagonal ? { width: size.height, height: size.width } : size;
  const [left, top] = [tileset.offset.x, tileset.offset.y + tileHeight - drawn.height];
  return tileOutlines(gid, shape, drawn, reading).map((outline) =>
    mapOutline(outline, ({ x, y }) => ({ x: left + x, y: top + y })),
  );
}

function objectOutlines(object: TiledObject, reading: Reading): Outline[] {
  const shape = reading.shapeOfClass(object.kind) ?? reading.layerShape;
  if (!shape || shape === 'empty') return [];
  if (object.shape !== 'tile') return outlinesOf(object, isOneWay(shape));
  return tileOutlines(object.gid, shape, object, reading).map((outline) =>
    mapOutline(outline, (point) => placeOn(object, point)),
  );
}

/** A tile's collision shapes, or else `shape`, flipped as its global id says and stretched to a size. */
function tileOutlines(
  gid: number,
  shape: TileShape | undefined,
  to: { width: number; height: number },
  { map, shapeOfClass }: Reading,
): Outline[] {
  if (shape === 'empty') return [];
  const { data, size, tileset } = findTile(map.tilesets, gid);
  const drawn = data?.shapes ?? [];
  const from = drawn.length > 0 ? size : { width: 1, height: 1 };
  if (!from.width || !from.height)
    throw new Error(`Tileset "${tileset.name}" lacks the size of an image. Save it again.`);
  const outlines = drawn.flatMap((object) => {
    const own = shapeOfClass(object.kind) ?? shape;
    return own === 'empty' ? [] : outlinesOf(object, isOneWay(own));
  });
  if (shape && drawn.length === 0) outlines.push(unitOutline(shape));

  const { flipX, flipY, flipDiagonal } = flipsOf(gid);
  const place = (point: Point): Point => {
    const x = flipDiagonal ? (point.y * to.width) / from.height : (point.x * to.width) / from.width;
    const y = flipDiagonal ? (point.x * to.height) / from.width : (point.y * to.height) / from.height;
    return { x: flipX ? to.width - x : x, y: flipY ? to.height - y : y };
  };
  return outlines.map((outline) => mapOutline(outline, place));
}

function unitOutline(shape: Exclude<TileShape, 'empty'>): Outline {
  const { left, right, oneWay = false } = groundOf(shape);
  const points = [
    { x: 0, y: 1 - left },
    { x: 1, y: 1 - right },
    { x: 1, y: 1 },
    { x: 0, y: 1 },
  ];
  return { points, isClosed: true, oneWay };
}
