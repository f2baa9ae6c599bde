import { type Types, viewingOf, type WatchSettings, watch } from '@skitter/engine';
import type { Replay } from '@skitter/engine/replay';
import type { App } from '../app/app.ts';
import type { Collector } from '../input/controls.ts';
import { showPlayerBar } from './player-bar.tsx';
import { warnIfCutShort } from './save-replay.ts';
import { inSlices, prepareInSlices, seekInSlices } from './slices.ts';

/** A replay that is being shown. Pause it and set its speed through the app. */
export interface ReplayPlayer {
  /** Resolves once the first tick after the title is on show. */
  readonly ready: Promise<void>;
  /** Resolves once the player has closed, however that came about. */
  readonly closed: Promise<void>;
  /** Goes to a tick, or to the nearer end. */
  seek(tick: number): Promise<void>;
  /** Puts the game back as it was. */
  close(): void;
}

/** The player that each app has open. */
const players = new WeakMap<App, ReplayPlayer>();

/**
 * Shows a replay, or else the present run, in a game's own views, with a bar to pause, change speed and scrub.
 *
 * Throws with the cause, and leaves the game alone, if this game cannot run it.
 *
 * @example
 * watchReplay(app, undefined, { outcome: ({ state }) => (state.mode === 'over' ? `${state.score} points` : undefined) });
 */
export function watchReplay<T extends Types>(
  app: App<T>,
  replay?: Replay,
  settings?: WatchSettings<NoInfer<T>>,
): ReplayPlayer;
export function watchReplay(app: App, replay?: Replay, settings?: WatchSettings): ReplayPlayer {
  players.get(app)?.close();
  // Views get the game's last events while it is still live.
  app.advance(0);
  if (!replay) warnIfCutShort(app);
  const camera = { ...app.camera };
  const viewing = watch(app.runner, replay, settings);
  const open = new AbortController();
  const { signal } = open;
  app.signal.addEventListener('abort', () => open.abort(), { signal });

  const close = (): void => {
    if (signal.aborted) return;
    // Views get the replay's last events while it is not yet live.
    app.advance(0);
    open.abort();
    players.delete(app);
    viewing.close();
    Object.assign(app.camera, camera);
    // Whatever the viewer holds or has sent would otherwise be in the game's next frame.
    const controls = app.input as Collector;
    controls.releaseAll();
    controls.take(app.toWorld);
    app.advance(0);
  };
  const isOpen = (): boolean => !signal.aborted && viewingOf(app.runner) === viewing;
  const ready = inSlices((maxTicks) => !isOpen() || viewing.skipTitle(maxTicks)).finally(app.wait());
  ready.then(() => prepareInSlices(viewing, isOpen));
  showPlayerBar(app, viewing, close, signal);
  const player: ReplayPlayer = {
    // A view that cannot load is reported by the app itself.
    ready: Promise.all([ready, app.ready.catch(() => {})]).then(() => {}),
    closed: new Promise((resolve) => signal.addEventListener('abort', () => resolve())),
    seek: (tick) => ready.then(() => seekInSlices(viewing, tick)),
    close,
  };
  players.set(app, player);
  return player;
}
