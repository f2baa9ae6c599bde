import { createSimulation, type Game, type GameEvent, type Start, type Types } from '@skitter/engine';
import { append } from '../dom/element.ts';
import { type Bindings, createControls } from '../input/controls.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { listenToPointer } from '../input/pointer.ts';
import type { App, View, ViewParts } from './app.ts';
import { runClock } from './clock.ts';
import { showFailure } from './failure.ts';
import { createField } from './field.ts';
import { createRecording } from './recording.ts';

export interface MountOptions<T extends Types> extends Start<T> {
  /** Where the game goes. Default: the body. */
  readonly element?: Element;
  /** Drawn in this order. */
  readonly views?: readonly View<T>[];
  readonly bindings?: Bindings<T>;
  readonly capacity?: number;
  /** Fill the element whatever its shape, instead of keeping the game's proportions. For games with a camera. */
  readonly fill?: boolean;
  /** Start no clock: time passes only through `app.advance`. */
  readonly manual?: boolean;
  /** False keeps F2 and `?debug` from opening the inspector. */
  readonly debug?: boolean;
}

/** A frame stops catching up after this much work, so that a game too heavy for the device slows down but still responds. */
const MAX_WORK_MS = 50;

const randomSeed = (): number => Math.floor(Math.random() * 1e9);

/** Plays a game in the page: runs its clock, feeds it input and draws its views. The seed is random unless it is given. */
export function mount<T extends Types>(game: Game<T>, settings?: MountOptions<NoInfer<T>>): App<T>;
export function mount(game: Game, settings: MountOptions<Types> = {}): App {
  const { element = document.body, seed = randomSeed(), options, capacity, bindings = {}, manual } = settings;
  const simulation = createSimulation(game, { seed, options, capacity });
  const { world } = simulation;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const controls = createControls(game, bindings);
  const field = createField(element, game, !!settings.fill, signal);
  const progressBar = append(field.field, 'progress', 'position:absolute;inset:0;margin:auto;z-index:9', {
    ariaLabel: 'Loading',
  });
  const waits = new Set<object>([progressBar]);
  const views = new Set<ViewParts>();
  let [recording, record] = createRecording(world);
  let events: GameEvent[] = [];
  let alpha = 1;
  let epoch = 0;
  let lastSeconds = 0;
  let loads = 0;
  let failed = false;

  const guard = (work: () => void): void => {
    try {
      if (!failed && !signal.aborted) work();
    } catch (error) {
      app.fail(error);
    }
  };

  const tick = (): void => {
    const input = controls.take(app.toWorld);
    if (!app.driver) record(input);
    for (const event of (app.driver ?? simulation.step)(input)) events.push(event);
  };

  const draw = (workMs: number): void => {
    const jumped = epoch !== world.epoch;
    epoch = world.epoch;
    const seconds = Math.max(0, world.tick - 1 + alpha) * world.tickSeconds;
    const frame = { world, alpha, seconds, deltaSeconds: jumped ? 0 : seconds - lastSeconds, events, workMs, jumped };
    lastSeconds = seconds;
    events = [];
    for (const view of views) {
      try {
        view.draw?.(frame);
      } catch (cause) {
        const name = view.name ?? `#${[...views].indexOf(view) + 1}`;
        throw new Error(`View ${name} failed at tick ${world.tick}: ${(cause as Error)?.message ?? cause}`, { cause });
      }
      // A view restarted the game, so this frame is out of date.
      if (epoch !== world.epoch) break;
    }
  };

  const app: { -readonly [K in keyof App]: App[K] } = {
    ...field,
    simulation,
    signal,
    recording,
    input: controls,
    ready: undefined as never,
    paused: false,
    speed: 1,
    live: true,
    get running() {
      return !(app.paused || waits.size || document.hidden || failed);
    },
    advance: (milliseconds) =>
      guard(() => {
        if (waits.has(progressBar)) return controls.drop();
        const { running } = app;
        // Half a tick keeps a display at the tick rate clear of the edge between running no tick and running two.
        if (epoch !== world.epoch) alpha = running ? 0.5 : 1;
        if (running) alpha += (milliseconds * app.speed * game.tickRate) / 1000;
        else controls.drop();
        const startMs = performance.now();
        for (; alpha > 1; alpha--) if (app.running && (manual || performance.now() - startMs < MAX_WORK_MS)) tick();
        draw(performance.now() - startMs);
      }),
    step: () =>
      guard(() => {
        tick();
        alpha = 1;
      }),
    restart(start) {
      simulation.restart({ options, ...start, seed: start?.seed ?? randomSeed() });
      [app.recording, record] = createRecording(world);
      // What was meant for the old run is thrown away.
      controls.take(app.toWorld);
      app.driver = undefined;
      app.live = true;
      events = [];
    },
    wait() {
      const reason = {};
      waits.add(reason);
      return () => void waits.delete(reason);
    },
    load(promise) {
      progressBar.max = ++loads;
      return promise.finally(() => progressBar.value++);
    },
    async add(view) {
      // Taking the place first keeps the order of drawing, whichever view loads first.
      const parts: ViewParts = {};
      views.add(parts);
      if (!signal.aborted) Object.assign(parts, await view(app));
      if (signal.aborted) parts.dispose?.();
      return () => void (views.delete(parts) && parts.dispose?.());
    },
    fail(error) {
      if (failed || signal.aborted) return;
      failed = true;
      app.live = false;
      progressBar.remove();
      showFailure(app, error);
      app.field.dispatchEvent(new Event('skitterfailure', { bubbles: true, composed: true }));
    },
    dispose() {
      if (signal.aborted) return;
      lifetime.abort();
      for (const view of views) view.dispose?.();
      views.clear();
    },
  };

  const inspect = (): Promise<void> => import('../inspector/index.ts').then(({ toggle }) => toggle(app), console.error);
  const canInspect = settings.debug !== false;
  listenToKeyboard(app, controls, element);
  listenToPointer(app, controls, () => alpha);
  addEventListener('keydown', ({ code }) => canInspect && code === 'F2' && inspect(), { signal });

  app.ready = Promise.all((settings.views ?? []).map(app.add)).then(async () => {
    if (signal.aborted) return;
    waits.delete(progressBar);
    progressBar.remove();
    app.advance(0);
    if (!manual) runClock(app.advance, signal);
    if (/Pad|Stick/.test(`${Object.values(bindings)}`)) {
      await import('../input/gamepad.ts').then(({ gamepad }) => app.add(gamepad(controls)), console.error);
    }
    if (canInspect && new URLSearchParams(location.search).has('debug')) await inspect();
  });
  app.ready.catch(app.fail);
  return app;
}
