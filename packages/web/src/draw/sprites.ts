import {
  Animation,
  type AnyTypes,
  type Component,
  Kind,
  Layer,
  Position,
  Rotation,
  Scale,
  type Term,
  Tint,
  type Types,
  type World,
} from '@skitter/engine';
import type { Art } from './art.ts';
import type { Batch, Plane, SpriteColumns } from './batch.ts';

export interface SpriteOptions<T extends Types> {
  /** Further terms that an entity must match. */
  readonly only?: readonly Term[];
  /** Magnifies every picture. The art is drawn again at each new value, so it stays sharp. */
  scale?(world: World<T>): number;
}

/**
 * The plane that draws entities straight from their columns: each at its `Position`, as the art of its `Kind`, with the
 * `Layer`, `Rotation`, `Scale`, `Tint` and `Animation` that it has. A kind without art is not drawn.
 */
export function sprites<T extends Types = AnyTypes>(
  art: Readonly<Record<number, Art>>,
  options?: NoInfer<SpriteOptions<T>>,
): Plane<T>;
export function sprites(art: Readonly<Record<number, Art>>, { only = [], scale }: SpriteOptions<AnyTypes> = {}): Plane {
  return ({ simulation: { world } }) => {
    const column = (component: Component, field: string): never =>
      (world.game.components.includes(component) ? world.columns(component)[field] : undefined) as never;
    const terms = column(Kind, 'value') ? [Position, Kind, ...only] : [Position, ...only];
    const layers = column(Layer, 'value') as Int8Array<ArrayBuffer> | undefined;
    const all: SpriteColumns = {
      ...world.columns(Position),
      previousX: world.previous.x,
      previousY: world.previous.y,
      kind: column(Kind, 'value'),
      angle: column(Rotation, 'radians'),
      scaleX: column(Scale, 'x'),
      scaleY: column(Scale, 'y'),
      tint: column(Tint, 'rgba'),
      startTick: column(Animation, 'startTick'),
    };
    const columns = Object.fromEntries(Object.entries(all).filter(([, values]) => values)) as unknown;
    const batch = { columns } as Batch;
    let entities: Uint32Array | undefined;
    let sortedLayers = new Int8Array();
    let tick = 0;
    let placements = 0;

    return {
      art: Object.assign([], art),
      batch() {
        const now = world.queryPacked(...terms);
        const ticks = world.placements === placements && now === entities ? world.tick - tick : 2;
        batch.change = ticks ? (ticks === 1 ? 'stepped' : 'anything') : 'nothing';
        batch.scale = scale?.(world) ?? 1;
        batch.count = now.length;
        batch.end = (now[now.length - 1] ?? 0) + 1;
        if (now !== entities || (ticks && layers && differ(layers, sortedLayers))) {
          batch.order = layers ? sortByLayer(now, layers) : now;
          sortedLayers = layers?.slice(0, batch.end) ?? sortedLayers;
        }
        entities = now;
        ({ tick, placements } = world);
        return batch;
      },
    };
  };
}

/** Whether `values` no longer starts with `copy`. Rules write straight to columns, so only looking can tell. */
function differ(values: Int8Array, copy: Int8Array): boolean {
  const [words, copiedWords] = [values, copy].map(({ buffer }) => new Int32Array(buffer, 0, copy.length >> 2));
  for (let at = 0; at < words.length; at++) if (words[at] !== copiedWords[at]) return true;
  return copy.subarray(words.length * 4).some((value, at) => value !== values[words.length * 4 + at]);
}

/** A counting sort, which keeps ids ascending within a layer. */
function sortByLayer(entities: Uint32Array, layers: Int8Array): Uint32Array {
  const order = new Uint32Array(entities.length);
  const starts = new Uint32Array(257);
  for (let i = 0; i < order.length; i++) starts[layers[entities[i]] + 129]++;
  for (let layer = 1; layer < 256; layer++) starts[layer] += starts[layer - 1];
  for (let i = 0; i < order.length; i++) order[starts[layers[entities[i]] + 128]++] = entities[i];
  return order;
}
