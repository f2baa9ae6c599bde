import { type AnyTypes, Kind, Layer, type Only, onlyOf, Position, type Types, type World } from '@skitter/engine';
import type { Art } from './art.ts';
import { type Batch, flashers, type Plane, type PlaneOptions, type Projection } from './batch.ts';
import type { ArtSet } from './sheet.ts';

export interface SpriteOptions<T extends Types> extends PlaneOptions, Only {
  /** With `y`, an entity that is lower on the screen is drawn on top, within its `Layer`. Anchor its art at its feet. */
  readonly sort?: 'y';
  /** Magnifies every picture. The art is painted again at each new value, so it stays sharp. */
  scale?(world: World<T>): number;
}

/** Sets a batch's `order` and `count` for one frame. `entities` is the same object until they change. */
export type Sorter = (batch: Batch, entities: Uint32Array, projection: Projection, art: ArtSet) => void;

/** The components that sprite-looks.ts draws. They go by name, since importing one adds its code to every game. */
const LOOKS = /^(Rotation|Scale|Tint|Animation|Flash)$/;

/**
 * The plane that draws entities straight from their columns: each at its `Position`, as the art of its `Kind`, with the
 * `Layer`, `Rotation`, `Scale`, `Tint`, `Animation` and `Flash` that it has. A kind without art is not drawn.
 * @example
 * sprites({ [Piece.hero]: hero, [Piece.ball]: circle({ radius: 8 }) }, { sort: 'y' })
 */
export function sprites<T extends Types = AnyTypes>(
  art: Readonly<Record<number, Art>>,
  options?: NoInfer<SpriteOptions<T>>,
): Plane<T>;
export function sprites(art: Readonly<Record<number, Art>>, options: SpriteOptions<AnyTypes> = {}): Plane {
  const only = onlyOf(options);
  const { sort, blend, upright, parallax } = options;
  for (const key in art) {
    if (!(+key >= 0)) throw new TypeError(`sprites takes art by Kind, as in sprites([ball]), not by "${key}".`);
  }
  return (app) => {
    const { world } = app.simulation;
    const { components } = world.game;
    const kind = components.includes(Kind) ? world.columns(Kind).value : undefined;
    const layers = components.includes(Layer) ? world.columns(Layer).value : undefined;
    const terms = kind ? [Position, Kind, ...only] : [Position, ...only];
    const batch = {
      columns: { ...world.columns(Position), kind },
      previous: { x: world.previous.x, y: world.previous.y },
      isInterpolated: true,
      blend,
      upright,
    } as Partial<Batch> as Batch;
    const hasLooks = blend || upright || components.some(({ name }) => LOOKS.test(name));
    let sorter: Sorter | undefined;
    let drawn: { entities?: Uint32Array; tick: number; placements: number } = { tick: 0, placements: 0 };

    return {
      art: Object.assign([], art),
      parallax,
      // Looks and sorting are downloaded only by the games that use them.
      loading: Promise.all([
        hasLooks && import('./sprite-looks.ts').then((module) => module.addLooks(batch, app)),
        (sort || layers) && import('./sort.ts').then((module) => (sorter = module.createSorter(sort, layers))),
      ]),
      batch(frame, projection, artSet) {
        const { tick, placements } = world;
        const entities = world.queryPacked(...terms);
        const ticks = drawn.placements === placements && drawn.entities === entities ? tick - drawn.tick : -1;
        drawn = { entities, tick, placements };
        batch.change = ticks === 0 ? 'nothing' : ticks === 1 ? 'stepped' : 'anything';
        batch.scale = options.scale?.(world) ?? 1;
        batch.end = (entities[entities.length - 1] ?? 0) + 1;
        batch.count = entities.length;
        batch.order = entities;
        sorter?.(batch, entities, projection, artSet);
        flashers.get(app)?.(batch, frame);
        return batch;
      },
    };
  };
}
