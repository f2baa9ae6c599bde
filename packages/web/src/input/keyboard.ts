import type { App } from '../app/app.ts';
import type { Collector } from './controls.ts';

/** Sends keys to the game, and lets go of every control when the page loses the focus. It resolves once keys work. */
export async function listenToKeyboard(app: App, controls: Collector, element: Element): Promise<void> {
  const { field, signal } = app;
  let keys: typeof import('./key-events.ts') | undefined;
  // The listeners go in at once, so that the game sees a key before its views and the page do.
  addEventListener('keydown', (event) => keys?.onKeyDown(event, controls, field, element), { signal });
  addEventListener('keyup', (event) => keys?.onKeyUp(event, controls), { signal, capture: true });
  for (const type of ['blur', 'visibilitychange', 'contextmenu', 'dragstart', 'fullscreenchange']) {
    addEventListener(type, (event) => event.defaultPrevented || controls.releaseAll(), { signal });
  }
  // A game in a frame, or far down a page, waits to be clicked.
  const isMain = window === top && field.getBoundingClientRect().top < innerHeight / 2;
  if (isMain && document.activeElement === document.body) field.focus({ preventScroll: true });
  // Only actions and axes can have keys. The code for them arrives side by side with the renderer's.
  const { actions, axes } = app.simulation.game;
  if (actions.length || axes.length) keys = await import('./key-events.ts');
}
