import type { AnyTypes, Game, Types, World } from '@skitter/engine';
import { type App, type Bindings, mount, type View } from '@skitter/web';
import type { ComponentChildren } from 'preact';
import { type Address, readAddress } from './address.ts';
import { createShell, type Shell } from './shell.tsx';

/** All that makes a game's page. Each game's folder has one, as the default export of `page.tsx`. */
export interface GamePage<T extends Types = AnyTypes> {
  readonly game: Game<T>;
  readonly title: string;
  readonly help: ComponentChildren;
  readonly bindings?: Bindings<T>;
  readonly fill?: boolean;
  /** The modes in which a game is over. Leaving one begins a new run, with a seed and a replay of its own. */
  readonly endModes?: readonly T['mode'][];
  /** The game's options, from the address or from storage. */
  options?(address: Address): Partial<T['options']>;
  /** The options of the run that follows one. Default: the same. */
  nextOptions?(world: World<T>): T['options'];
  views(shell: Shell, address: Address): View<T>[];
}

/** The view that restarts the simulation when a game that was over begins again. */
export const freshRuns =
  (endModes: readonly string[], seed?: number, nextOptions: GamePage['nextOptions'] = ({ options }) => options): View =>
  (app) => {
    let wasOver = false;
    return {
      name: 'freshRuns',
      draw({ world, jumped }) {
        const { mode } = world.state;
        const isAgain = wasOver && !endModes.includes(mode) && !jumped && !app.driver;
        wasOver = endModes.includes(mode);
        if (!isAgain) return;
        app.restart({ seed, options: nextOptions(world) });
        if (world.state.mode === mode) return;
        app.input.press('start');
        app.step();
      },
    };
  };

/** Builds a game's page and plays it. */
export function play<T extends Types>(page: GamePage<T>): App<T> | undefined {
  const { game, bindings, fill, endModes = [] } = page;
  const shell = createShell(page.title, page.help);
  try {
    const address = readAddress();
    const { seed } = address;
    const views = [freshRuns(endModes, seed, page.nextOptions), shell.controls, ...page.views(shell, address)];
    return mount(game, { element: shell.main, seed, options: page.options?.(address), bindings, fill, views });
  } catch (error) {
    shell.refuse(error);
  }
}
