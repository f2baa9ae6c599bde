import type { AnyTypes, Game, Types, World } from '@skitter/engine';
import { type App, guardResult, type MountOptions, mount, type View } from '@skitter/web';
import type { ComponentChildren } from 'preact';
import { type Address, readAddress } from './address.ts';
import { describeEndings } from './end-buttons.tsx';
import { type RunRules, withFreshRuns } from './fresh-runs.ts';
import { createShell, type Shell } from './shell.tsx';

type Settings<T extends Types> = Omit<MountOptions<T>, 'element' | 'views'>;
/** The options of `mount` that a page may set as they are, such as `bindings` and `fill`. */
type MountSettings<T extends Types> = Omit<Settings<T>, 'seed' | 'options'>;

/** All that makes a game's page. Each game's folder has one, as the default export of `page.tsx`. */
export interface GamePage<T extends Types = AnyTypes> extends MountSettings<T>, RunRules<T> {
  readonly game: Game<T>;
  readonly title: string;
  readonly help: ComponentChildren;
  /** Modes besides `endModes` that show a result, such as a round won. A key that is already in use dismisses neither kind. */
  readonly resultModes?: readonly T['mode'][];
  /** How the game stands or ended, as a sentence: "Netted a bug in round 4." */
  outcome?(world: World<T>): string;
  /** The game's options, from the address or from storage. */
  options?(address: Address): Partial<T['options']>;
  views(shell: Shell, address: Address): View<T>[];
}

/** The part of a page that goes straight to `mount`. */
export function mountSettings<T extends Types>(page: GamePage<T>): MountSettings<T> {
  const { game, title, help, endModes, resultModes, beginsNewRun, outcome, options, nextOptions, views, ...settings } =
    page;
  return settings;
}

/** Plays a page's game in a shell that is already built. `settings` go to `mount`, over the page's own. */
export function playIn<T extends Types>(shell: Shell, page: GamePage<T>, settings: Settings<T> = {}): App<T> {
  const { endModes = [], resultModes = [] } = page;
  const address = readAddress();
  const { seed } = address;
  const isIn = (modes: readonly string[], { state }: World): boolean => modes.includes(state.mode);
  const views = [
    describeEndings<T>((world) => (isIn(endModes, world) ? page.outcome?.(world) : undefined)),
    shell.controls,
    ...page.views(shell, address),
    guardResult<T>({
      when: (world) => isIn(endModes, world) || isIn(resultModes, world),
      isShown: () => !!shell.overlay.querySelector('.card'),
      element: shell.main.parentElement as HTMLElement,
    }),
  ];
  const options = page.options?.(address);
  return mount(withFreshRuns(page.game, page, seed), {
    ...mountSettings(page),
    seed,
    options,
    ...settings,
    element: shell.main,
    views,
  });
}

/** Builds a game's page and plays it, or shows why it cannot start. */
export function play<T extends Types>(page: GamePage<T>, settings?: Settings<T>): App<T> | undefined {
  const shell = createShell(page.title, page.help);
  try {
    return playIn(shell, page, settings);
  } catch (error) {
    shell.refuse(error);
  }
}
