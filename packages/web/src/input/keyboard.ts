import type { App } from '../app/app.ts';
import type { Bindings } from './bindings.ts';
import type { Collector, ControlsFactory } from './controls.ts';

/** Sends keys to the game. It resolves once the bindings work. */
export async function listenToKeyboard(
  app: App,
  controls: Collector,
  bindings: Bindings | ControlsFactory,
  element: Element,
): Promise<void> {
  const { field, signal } = app;
  let onKey: ((event: KeyboardEvent) => void) | undefined;
  // The listeners go in at once, so that the game sees a key before its views and the page do.
  addEventListener('keydown', (event) => onKey?.(event), { signal });
  addEventListener('keyup', (event) => onKey?.(event), { signal, capture: true });
  // A game in a frame, or far down a page, waits to be clicked.
  const isMain = window === top && field.getBoundingClientRect().top < innerHeight / 2;
  if (isMain && document.activeElement === document.body) field.focus({ preventScroll: true });
  const { actions, axes } = app.simulation.game;
  if (actions.length || axes.length || Object.keys(bindings).length) {
    onKey = await import('./key-events.ts').then((module) => module.startKeys(app, controls, bindings, element));
  }
}
