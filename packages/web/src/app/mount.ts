import {
  createRunner,
  type Game,
  type Hint,
  type InputFrame,
  type Start,
  type TimeControls,
  type Types,
} from '@skitter/engine';
import { append } from '../dom/element.ts';
import type { Bindings } from '../input/bindings.ts';
import { type ControlsFactory, createControls } from '../input/controls.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { listenToPointer } from '../input/pointer.ts';
import type { App, ListedIn, View } from './app.ts';
import { runClock } from './clock.ts';
import { loadTools, showFailure } from './failure.ts';
import { createField, type FieldOptions } from './field.ts';
import { addTimeControls } from './time-controls.ts';
import { addView, drawViews, type Screen } from './views.ts';

export interface MountOptions<T extends Types> extends Start<T>, FieldOptions {
  /** Where the game goes. Default: the body. */
  readonly element?: Element;
  /** Drawn in this order. */
  readonly views?: readonly (Hint<'A plane such as sprites(...) goes inside stage([...])'> &
    ListedIn<'views'> &
    View<T>)[];
  readonly bindings?: Bindings<T> | ControlsFactory<T>;
  readonly capacity?: number;
  /** Start no clock: time passes only through `app.advance`. */
  readonly manual?: boolean;
  /** False keeps F2 and `?debug` from opening the inspector. */
  readonly debug?: boolean;
  /** Plays with others. `mount` calls `attach` before any view starts, and draws nothing until what it returns has resolved. */
  readonly online?: { attach(app: App<T>): unknown };
}

/** A frame stops catching up after this much work, so that a game too heavy for the device slows down but still responds. */
const MAX_WORK_MS = 50;

/** Each is told of every app as it is mounted. */
export const mountListeners = new Set<(app: App) => void>();

const randomSeed = (): number => Math.floor(Math.random() * 1e9);

/**
 * Plays a game in the page: joins a runner to the display's clock, to the input devices and to views.
 *
 * The seed is random unless it is given.
 *
 * @example
 * const app = mount(game, { bindings: { jump: ['Space'] }, views: [stage([sprites(art)])] });
 */
export function mount<T extends Types>(game: Game<T>, settings?: MountOptions<NoInfer<T>>): App<T>;
export function mount(game: Game, settings: MountOptions<Types> = {}): App {
  const { element = document.body, views = [], bindings = {}, manual, debug = true, online, ...rest } = settings;
  const { fill, turn, wholePixels, seed = randomSeed(), ...start } = rest;
  if (!element) throw new TypeError('mount needs an element. Put the script after <body>.');
  for (const name in start) {
    if (/^(view|binding|option|player)$/.test(name)) throw new TypeError(`mount takes "${name}s", not "${name}".`);
  }
  const controls = typeof bindings === 'function' ? bindings(game) : createControls(game);
  const input = { take: (): InputFrame => controls.take(app.toWorld, runner.status === 'online'), drop: controls.drop };
  const runner = createRunner(game, { ...start, seed, input });
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const fit = { fill, turn, wholePixels };
  const field = createField(element, game.size, fit, signal);
  const screen: Screen = { views: new Set(), alpha: 1 };
  const progressBar = append(field.field, 'progress', 'position:absolute;inset:0;margin:auto;z-index:9', {
    ariaLabel: 'Loading',
  });
  const stopWaitingForViews = runner.wait();
  let isLoading = true;
  // It stands for `signal.aborted`, which is slow to read on every frame.
  let isDisposed = false;
  let hasShownFailure = false;
  let loads = 0;
  let startMs = 0;
  const hasTime = (): boolean => manual || performance.now() - startMs < MAX_WORK_MS;

  const advance = (milliseconds: number): void => {
    if (isLoading) {
      controls.drop();
      return;
    }
    startMs = performance.now();
    runner.advance(milliseconds, hasTime);
    const workMs = performance.now() - startMs;
    if (runner.source.present) runner.source.present(() => drawViews(app, screen, workMs));
    else drawViews(app, screen, workMs);
  };

  /** Makes work do nothing once the game has stopped, and stop the game if it throws. */
  const guarded =
    <Given = void>(work: (given: Given) => void) =>
    (given: Given): void => {
      try {
        if (!runner.failed && !isDisposed) work(given);
      } catch (error) {
        app.fail(error);
      }
    };

  const app: { -readonly [K in keyof App]: App[K] } = Object.assign(addTimeControls(field, runner), {
    runner,
    signal,
    input: controls,
    ready: undefined as never,
    advance: guarded(advance),
    step: guarded(runner.step),
    restart: (start) => runner.restart({ ...start, seed: start?.seed ?? randomSeed() }),
    load(promise) {
      progressBar.max = ++loads;
      return promise.finally(() => progressBar.value++);
    },
    add: (view) => addView(app, screen, view),
    fail(error) {
      if (hasShownFailure || isDisposed) return;
      hasShownFailure = runner.failed = true;
      progressBar.remove();
      showFailure(app, error);
    },
    dispose() {
      if (isDisposed) return;
      isDisposed = true;
      lifetime.abort();
      for (const view of screen.views) view.dispose?.();
      screen.views.clear();
    },
  } satisfies Omit<App, keyof TimeControls | keyof typeof field>);

  const followVisibility = (): unknown => (runner.hidden = document.hidden);
  followVisibility();
  document.addEventListener('visibilitychange', followVisibility, { signal });
  const keyboard = listenToKeyboard(app, controls, bindings, element);
  const shaped = (turn || wholePixels) && import('./field-shape.ts').then((module) => module.shapeField(app, fit));
  listenToPointer(app, controls, () => screen.alpha);
  const inspect = (how: 'open' | 'toggle'): Promise<void> =>
    loadTools().then((tools) => tools.inspect(app, how), console.error);
  if (debug) addEventListener('keydown', ({ code }) => code === 'F2' && inspect('toggle'), { signal });

  app.ready = Promise.all([keyboard, shaped, online?.attach(app), ...views.map(app.add)]).then(async () => {
    if (isDisposed) return;
    isLoading = false;
    stopWaitingForViews();
    progressBar.remove();
    app.advance(0);
    if (!manual) runClock(app.advance, signal);
    await controls.start?.(app);
    if (debug && new URLSearchParams(location.search).has('debug')) await inspect('open');
  });
  app.ready.catch(app.fail);
  for (const listener of mountListeners) listener(app);
  return app;
}
