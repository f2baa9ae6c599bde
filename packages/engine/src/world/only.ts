import type { Term } from './component.ts';

/** The option that narrows a system or a plane to some entities. */
export interface Only {
  /** A further query term that an entity must match, or a list of them. */
  readonly only?: Term | readonly Term[];
}

/**
 * The `only` of some options, as a list. Throws if it is given the terms themselves, which would narrow nothing.
 *
 * @example const terms = [Position, Velocity, ...onlyOf(options)];
 */
export function onlyOf(options: Only): Term[] {
  // A component is a function, so it has a length as a list does.
  if ('length' in options || 'without' in options) throw new TypeError('Name the option, as in { only: Enemy }.');
  return [options.only ?? []].flat();
}
