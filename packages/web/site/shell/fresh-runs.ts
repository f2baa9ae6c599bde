import type { Game, Types, World } from '@skitter/engine';

/** What a page says about where one run of its game ends and the next begins. */
export interface RunRules<T extends Types> {
  /** The modes in which a game is over. Leaving one begins a new run, with a seed and a replay of its own. */
  readonly endModes?: readonly T['mode'][];
  /** Whether any other change of mode begins a new run too. */
  beginsNewRun?(from: T['mode'], to: T['mode']): boolean;
  /** The options of the run that follows one. Default: the same. */
  nextOptions?(world: World<T>): T['options'];
}

/**
 * The same rules, but playing again restarts the world. Each run is then one that the game's own rules play in the same
 * way, so its replay needs no wrapper. `seed` is for every run; without it, each gets a fresh one.
 */
export function withFreshRuns<T extends Types>(game: Game<T>, rules: RunRules<T>, seed?: number): Game<T> {
  const { endModes = [], beginsNewRun, nextOptions } = rules;
  const hookFor =
    (mode: T['mode']) =>
    (world: World<T>, from: T['mode'] | null): void => {
      // The rest of this tick still runs in the old world, which must be ready for the mode.
      game.onEnter?.[mode]?.(world, from);
      if (from === null) return;
      const isAgain = (endModes.includes(from) && !endModes.includes(mode)) || beginsNewRun?.(from, mode);
      if (isAgain) world.restart({ mode, seed, options: nextOptions?.(world) });
    };
  return {
    ...game,
    onEnter: Object.fromEntries(game.modes.map((mode) => [mode, hookFor(mode)])) as Game<T>['onEnter'],
  };
}
