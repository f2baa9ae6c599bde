import { neverInlined } from '../chunks.ts';
import { expectName, mustBe, named } from '../names.ts';
import type { Entity, Term } from '../world/component.ts';
import type { Hint } from '../world/hint.ts';
import type { AnyTypes, GameEvent, Types } from './types.ts';
import { cached, type World } from './world.ts';

/** One step of a game's rules: a plain function of the world. */
export type System<T extends Types = AnyTypes> = (world: World<T>) => void;

/** Anything but a function. */
type NotAFunction = ReturnType<System> | null | boolean | number | string | (object & { readonly call?: never });

/** Refuses a function that makes a system. `flat` marks it as no array, so that an inline system's `world` is still inferred. */
interface NotAFactory {
  (world: never): NotAFunction;
  readonly flat?: undefined;
}

export type SystemAdvice = 'Call a factory, as in bouncing(), but not a system, such as movement';

/**
 * An entry in a list of systems. The first half refuses `bouncing` for `bouncing()` before the compiler goes on to print
 * all of the game's types, and the `NoInfer`s keep it from being spread over the second.
 */
export type Listed<T extends Types> = NoInfer<NotAFactory | readonly unknown[]> &
  NoInfer<System<T> | readonly System<T>[]>;

type Modes<T extends Types> = NoInfer<T['mode'] | readonly T['mode'][]>;

/**
 * Runs a system, or each of a list, only in the given modes. The mode is looked at before each, so one that leaves it
 * stops the rest.
 *
 * @example systems: [during('title', begin), during('playing', [steer, movement, score])]
 */
export function during<T extends Types = AnyTypes>(modes: Modes<T>, system: NoInfer<System<T>>): System<T>;
export function during<T extends Types = AnyTypes>(
  modes: Modes<T>,
  systems: readonly (Hint<SystemAdvice> & Listed<NoInfer<T>>)[],
): System<T>[];
export function during(modes: unknown, system: System | readonly (System | readonly System[])[]): System | System[] {
  if (typeof system !== 'function' && !Array.isArray(system))
    throw mustBe('The system in during(mode, system)', 'a function or a list', system);
  if (typeof system !== 'function') return system.flat().map((each) => during(modes, each));
  const list: readonly unknown[] = [modes].flat();
  return named(system.name, (world: World) => {
    if (world.tick === 1) for (const mode of list) expectName(mode, world.game.modes, 'mode');
    return list.includes(world.state.mode) ? system(world) : undefined;
  });
}

type Work = (entities: readonly Entity[]) => void;
type Bind = (world: World) => Work;

/**
 * Makes a hot system. `bind` runs once per simulation, takes the columns that it needs and returns the work of one tick,
 * which the JavaScript engine can then compile for those very arrays. Keep no game state in the closure.
 */
export function bound<T extends Types = AnyTypes>(name: string, bind: (world: World<T>) => () => void): System<T>;
/**
 * With `terms`, the work is handed that query's list. Its loop can then be its first line, which V8 compiles well at once.
 * Lines above a long loop can be compiled before they have been profiled, and leave the loop half as fast or worse.
 */
export function bound<T extends Types = AnyTypes>(
  name: string,
  terms: readonly Term[],
  bind: (world: World<T>) => Work,
): System<T>;
export function bound(name: string, ...rest: [Bind] | [readonly Term[], Bind]): System {
  const [terms, bind] = rest.length === 1 ? [undefined, rest[0]] : rest;
  if (terms && !Array.isArray(terms)) throw mustBe(`The terms of ${name}`, 'a list', terms);
  const bindApart = (world: World): Work => neverInlined(bind(world));
  return named(name, (world: World) => {
    const work = cached(world, bindApart);
    return terms ? work(world.query(...terms)) : (work as () => void)();
  });
}

/** How a game sounds. */
export interface Soundtrack<T extends Types> {
  /** The effect for each event, or a function that chooses it. */
  readonly cues?: {
    readonly [Name in keyof T['events']]?: T['sound'] | ((event: T['events'][Name]) => T['sound'] | undefined);
  };
  /** The music for each mode. Other modes are silent. */
  readonly music?: { readonly [Mode in T['mode']]?: T['sound'] };
}

/** Makes the system that turns a tick's events into cues, and the mode into music. List it last. */
export function audio<T extends Types>(soundtrack: NoInfer<Soundtrack<T>>): System<T> {
  const { cues, music } = soundtrack as Soundtrack<AnyTypes>;
  return named('audio', (world: World) => {
    if (world.tick === 1) for (const name in cues) expectName(name, Object.keys(world.game.events), 'event');
    for (const event of world.events as GameEvent[]) {
      const cue = cues?.[event.type as string];
      const sound = typeof cue === 'function' ? cue(event) : cue;
      if (sound) world.play(sound);
    }
    if (music) world.music = music[world.state.mode] ?? null;
  });
}
