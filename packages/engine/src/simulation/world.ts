import type { Random } from '../math/random.ts';
import type { Population, PopulationCore } from '../world/population.ts';
import type { Declaration } from './game.ts';
import type { Input } from './input.ts';
import type { AnyTypes, CueSettings, GameEvent, Types } from './types.ts';

/** What a run of a game starts from. */
export interface Start<T extends Types = AnyTypes> {
  /** A whole number from 0 to 2^53 - 1. Default 0. */
  readonly seed?: number;
  readonly options?: Partial<T['options']>;
  /** How many players there are, or a list of their seats. Default: the game's `players.min`. */
  readonly players?: number | readonly number[];
  /** The mode to enter after `setup`. Default: the first. */
  readonly mode?: T['mode'];
}

/** Everything that a game's systems read and write. Views only read it. */
export interface World<T extends Types = AnyTypes> extends Population {
  readonly game: Declaration<T>;
  readonly seed: number;
  /** Frozen, since a replay starts from them. Copy into `state` whatever must change. */
  readonly options: Readonly<T['options']>;
  /** The game's plain data. A restart or restore replaces the object, so do not keep it. */
  readonly state: T['state'] & ([T['mode']] extends [never] ? unknown : { readonly mode: T['mode'] });
  /** The game's tile grids. A restart or restore replaces them too. */
  readonly grids: Readonly<T['grids']>;
  readonly random: Random;
  /** 0 during setup, then the number of the step that is running or ran last. */
  readonly tick: number;
  /**
   * The tick that timers and animations go by. It equals `tick`, unless the game has `pausedModes`: then it counts only
   * the ticks outside them, and is kept in `state.playedTicks`.
   */
  readonly clock: number;
  /** The length of one tick. */
  readonly tickSeconds: number;
  /** How long ago the current mode was entered. */
  readonly secondsInMode: number;
  /** This tick's input, from the first player. */
  readonly input: Input<T>;
  /** This tick's input for each seat, up to the game's `players.max`. An empty seat's is at rest. */
  readonly inputs: readonly Input<T>[];
  /**
   * The seats that are taken, in ascending order. A player is known by their seat, from 0.
   *
   * @example for (const player of world.players) if (world.inputs[player].pressed.includes('fire')) shoot(world, player);
   */
  readonly players: readonly number[];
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
  /**
   * Asks for a sound effect, as a `cue` event.
   *
   * @example world.play('coin', { pitch: 1 + combo / 10 });
   */
  play(sound: T['sound'], settings?: CueSettings): void;
  /** Changes `state.mode`, starts `secondsInMode` again, and at once runs the game's `onEnter` for that mode. */
  enter(mode: T['mode']): void;
  /**
   * Begins a new run once this tick's systems have finished: no entities, fresh `state` and grids, and `setup` again.
   * The players stay, and so do the options that are not given. The seed is drawn from `random` unless it is given.
   *
   * @example during('over', (world) => world.input.pressed.includes('start') && world.restart({ mode: 'playing' }))
   */
  restart(start?: Omit<Start<T>, 'players'>): void;
  /** A deadline: the value of `clock` in `seconds` from now. Keep it in `state` or a `u32` field. `Infinity` is never due. */
  after(seconds: number): number;
  /** Whether a deadline has been reached. */
  due(deadlineTick: number): boolean;
}

/** What only the engine touches. With the world's own fields, this is all the state that there is. */
export interface Core extends PopulationCore {
  /** The tick at which the current mode was entered. */
  modeTick: number;
  /** One bit for each seat that is taken. */
  seats: number;
  music: string | null;
  /** What `world.restart` has asked for during the tick that is running. */
  requestedRun?: Start;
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
