import { continueRun, keepKeyframes } from '@skitter/engine';
import type { App } from './app.ts';
import { mountListeners } from './mount.ts';

/** The part of Vite's `import.meta.hot` that is needed. */
interface Hot {
  /** It outlives the module. */
  readonly data: { reloads?: Reloads };
  on?(event: 'vite:error' | 'vite:beforeUpdate' | 'vite:afterUpdate', listener: () => void): void;
}

interface Reloads {
  /** The latest app of each game, by the game's id. */
  readonly apps: Map<string, App>;
  /** Hears of every mount during an update, so that a module that throws before its `hotReload` leaves no second game. */
  onMount(app: App): void;
}

const elementOf = (app?: App): unknown => app?.field.parentNode?.parentNode;

/**
 * Gives a newly mounted game the run of the one that it replaces, and disposes of that. The run goes on from the same tick,
 * with its pause, camera and inspector, and can still be rewound. Call it for the first app too, with no `old`.
 *
 * If the run cannot be carried over, the console says why and the game starts afresh.
 *
 * @example
 * app = replaceApp(mount(editedGame, settings), app);
 */
export function replaceApp<A extends App>(app: A, old?: App): A {
  keepKeyframes(app.runner);
  if (!old) return app;
  try {
    continueRun(app.runner, old.runner);
    Object.assign(app.camera, { x: old.camera.x, y: old.camera.y });
  } catch (error) {
    console.warn('The run cannot go on under the new code, so the game starts afresh.', error);
  }
  if (old.field.hasAttribute('data-inspected')) import('../inspector/index.ts').then(({ open }) => open(app));
  const hadFocus = old.field.matches(':focus-within');
  old.dispose();
  if (hadFocus) app.field.focus({ preventScroll: true });
  return app;
}

/** Makes an app the latest of its game, with the run of the one before. */
function takeOver(apps: Reloads['apps'], app: App): void {
  const { id } = app.simulation.game;
  if (apps.get(id) === app) return;
  // A game whose id was edited is known by its element.
  const oldId = apps.has(id) ? id : [...apps.keys()].find((each) => elementOf(apps.get(each)) === elementOf(app));
  replaceApp(app, apps.get(oldId ?? id));
  apps.delete(oldId ?? id);
  apps.set(id, app);
}

function createReloads(): Reloads {
  const apps: Reloads['apps'] = new Map();
  const onMount = (app: App): void => {
    if (elementOf(apps.get(app.simulation.game.id)) === elementOf(app)) takeOver(apps, app);
  };
  return { apps, onMount };
}

/**
 * Keeps the running game across Vite's hot reloads. Call it straight after `mount`.
 *
 * Vite looks for the call of `accept` in your module's own text, so this function cannot make it for you.
 *
 * @example
 * if (import.meta.hot) {
 *   import.meta.hot.accept();
 *   hotReload(app, import.meta.hot);
 * }
 */
export function hotReload(app: App, hot: Hot): void {
  // The old game is kept until a new one has mounted, so code that does not load loses nothing. That also leaves
  // `hot.dispose` to the module, for which Vite keeps only one callback.
  hot.data.reloads ??= createReloads();
  const { apps, onMount } = hot.data.reloads;
  takeOver(apps, app);
  // Vite drops these listeners when the module runs again, so after a throw `onMount` stays until the module is mended.
  hot.on?.('vite:beforeUpdate', () => mountListeners.add(onMount));
  hot.on?.('vite:afterUpdate', () => mountListeners.delete(onMount));

  // The game waits while Vite's error covers it.
  let resume: (() => void) | undefined;
  hot.on?.('vite:error', () => (resume ??= app.wait()));
  hot.on?.('vite:beforeUpdate', () => {
    resume?.();
    resume = undefined;
  });
}
