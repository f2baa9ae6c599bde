import type { AnyTypes, Types, World } from '@skitter/engine';
import { layersNamed, type TiledLayer, type TiledMap, type TiledObject } from '@skitter/engine/tiled';
import type { Plane } from '../draw/batch.ts';
import { createPen } from '../draw/pen.ts';
import { freeSheet } from '../draw/sheet.ts';
import { imagePlane, tilePlane } from './cell-planes.ts';
import { objectPlane, type TileObject } from './object-plane.ts';

export interface MapPlanesOptions {
  /** Draw the layers with these names, in this order, hidden or not. Default: the visible ones, from back to front. */
  readonly layers?: readonly string[];
  /** Says which tile objects to draw. Leave out those that the rules spawn as entities. Default: all. */
  objects?(object: TiledObject): boolean;
}

type Maps = readonly TiledMap[] | Readonly<Record<string, TiledMap>>;
type Picker<T extends Types> = (world: World<T>) => number | string;

/**
 * The planes that draw a map from `loadTiledMap`: its tile layers, image layers and tile objects. Given several maps,
 * they draw the one whose index or key `pick` gives, so they follow the rules through levels, rewinds and replays.
 *
 * @example
 * stage([...mapPlanes(map, ['sky', 'ground']), sprites(art), ...mapPlanes(map, ['leaves'])]);
 * stage([...mapPlanes([meadow, cave], { pick: ({ state }) => state.level }), sprites(art)]);
 */
export function mapPlanes(map: TiledMap, options?: readonly string[] | MapPlanesOptions): Plane[];
export function mapPlanes<T extends Types = AnyTypes>(
  maps: Maps,
  options: MapPlanesOptions & { readonly pick: NoInfer<Picker<T>> },
): Plane<T>[];
export function mapPlanes(maps: TiledMap | Maps, given: readonly string[] | MapPlanesOptions = {}): Plane[] {
  const options = (Array.isArray(given) ? { layers: given } : given) as MapPlanesOptions & { pick?: Picker<AnyTypes> };
  const { pick, layers: names } = options;
  if (isMap(maps))
    return planesOf(
      maps,
      names?.flatMap((name) => layersNamed(maps, name)),
      options,
    );

  const all: TiledMap[] = Object.values(maps ?? {});
  if (!pick || all.length === 0 || !all.every(isMap)) {
    throw new TypeError('mapPlanes takes a map from `await loadTiledMap(...)`, or several maps and { pick }.');
  }
  // A level may lack a layer that the others have, but a name that none has is a mistake.
  for (const name of names ?? []) layersNamed({ ...all[0], layers: all.flatMap(({ layers }) => layers) }, name);
  const picked = (world: World): TiledMap => {
    const key = pick(world);
    if (Object.hasOwn(maps, key)) return (maps as Record<string, TiledMap>)[key];
    throw new Error(`mapPlanes has no map "${key}". It has: ${Object.keys(maps).join(', ')}.`);
  };
  return [...new Set(all)].flatMap((map) => {
    const layers = names?.flatMap((name) => map.layers.filter((layer) => layer.name === name));
    return planesOf(map, layers, options).map((plane) => shownWhile(plane, (world) => picked(world) === map));
  });
}

const isMap = (value: unknown): value is TiledMap => Array.isArray(Object(value).tilesets);

function planesOf(map: TiledMap, chosen: TiledLayer[] | undefined, { objects }: MapPlanesOptions): Plane[] {
  const isDrawn = (object: TiledObject): object is TileObject =>
    object.shape === 'tile' && object.visible && (objects?.(object) ?? true);
  return (chosen ?? map.layers.filter(({ visible }) => visible)).flatMap((layer) => {
    if (layer.type === 'tiles') return tilePlane(map, layer);
    if (layer.type === 'image') return layer.src ? imagePlane(map, layer, layer.src) : [];
    if (chosen && layer.objects.length > 0 && !layer.objects.some(({ shape }) => shape === 'tile')) {
      throw new Error(`Cannot draw layer "${layer.name}": none of its objects is a tile. Spawn them as entities.`);
    }
    const drawn = layer.objects.filter(isDrawn);
    return drawn.length > 0 ? objectPlane(map, layer, drawn) : [];
  });
}

/** A plane that draws nothing, and holds no packed art, while its map is not the one on show. */
function shownWhile(plane: Plane, isShown: (world: World) => boolean): Plane {
  return async (app, imageAt) => {
    const parts = await plane(app, imageAt);
    const nothing = createPen().batch;
    return {
      ...parts,
      batch(frame, projection, art) {
        if (isShown(frame.world)) return parts.batch(frame, projection, art);
        freeSheet(art);
        art.sheet = undefined;
        return nothing;
      },
    };
  };
}
