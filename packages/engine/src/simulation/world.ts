import type { Random } from '../math/random.ts';
import type { Population, PopulationCore } from '../world/population.ts';
import type { Declaration } from './game.ts';
import type { Input } from './input.ts';
import type { AnyTypes, GameEvent, Types } from './types.ts';

/** Everything that a game's systems read and write. Views only read it. */
export interface World<T extends Types = AnyTypes> extends Population {
  readonly game: Declaration<T>;
  readonly seed: number;
  readonly options: Readonly<T['options']>;
  /** The game's plain data. A restart or restore replaces the object, so do not keep it. */
  readonly state: T['state'] & ([T['mode']] extends [never] ? unknown : { readonly mode: T['mode'] });
  /** The game's tile grids. A restart or restore replaces them too. */
  readonly grids: Readonly<T['grids']>;
  readonly random: Random;
  /** 0 during setup, then the number of the step that is running or ran last. */
  readonly tick: number;
  /** The length of one tick. */
  readonly tickSeconds: number;
  /** How long ago the current mode was entered. */
  readonly secondsInMode: number;
  /** This tick's input. */
  readonly input: Input<T>;
  /** What has been emitted so far on this tick. */
  readonly events: readonly GameEvent<T>[];
  /** The music that should be looping now, or null for silence. */
  music: T['sound'] | null;
  /** Counts restarts, restores and seeks. A view that remembers anything forgets it when this changes. Not game state. */
  readonly epoch: number;
  /** Changes when `previous` is more than a copy of last tick's positions. For renderers; not game state. */
  readonly placements: number;
  /** Reports a fact to later systems, to views and to the caller of `step`. */
  emit<Name extends keyof T['events']>(
    type: Name,
    ...data: keyof T['events'][Name] extends never ? [] : [T['events'][Name]]
  ): void;
  /** Asks for a sound effect, as a `cue` event. */
  play(sound: T['sound']): void;
  /** Changes `state.mode`, and starts `secondsInMode` again. */
  enter(mode: T['mode']): void;
  /** A deadline: the tick that lies `seconds` ahead. Keep it in `state` or a `u32` field. */
  after(seconds: number): number;
  /** Whether a deadline has been reached. */
  due(deadlineTick: number): boolean;
}

/** What only the engine touches. With the world's own fields, this is all the state that there is. */
export interface Core extends PopulationCore {
  /** The tick at which the current mode was entered. */
  modeTick: number;
  /** What `cached` has made. Never game state. */
  readonly caches: Map<unknown, unknown>;
}

export const CORE = /* @__PURE__ */ Symbol();

/** A world as the engine sees it. */
export type OpenWorld = { -readonly [K in keyof World]: World[K] } & { readonly [CORE]: Core };

/** Calls `create` once per world, and gives the same result from then on: for working memory and compiled closures. */
export function cached<W extends World, V>(world: W, create: (world: W) => V): V {
  const { caches } = (world as World as OpenWorld)[CORE];
  if (!caches.has(create)) caches.set(create, create(world));
  return caches.get(create) as V;
}
