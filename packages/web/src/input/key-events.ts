// What a game with actions or axes downloads, side by side with its art.
import type { App } from '../app/app.ts';
import { applyBindings, type Bindings } from './bindings.ts';
import type { Collector, ControlsFactory } from './controls.ts';
import { isForGame } from './key-target.ts';

/** Whether Control, Alt or Command is down. One that the game binds is a key like any other. */
const isShortcut = (event: KeyboardEvent, { binds }: Collector): boolean =>
  ['Control', 'Alt', 'Meta'].some(
    (key) => event.getModifierState(key) && !binds(`${key}Left`) && !binds(`${key}Right`),
  );

/** Sends a key to the game, unless it is meant for the page or the browser. */
function onKeyDown(event: KeyboardEvent, controls: Collector, field: Element, element: Element): void {
  if (!controls.binds(event.code) || isShortcut(event, controls) || !isForGame(event, field, element)) return;
  event.preventDefault();
  if (!event.repeat) controls.signal(event.code, 1);
}

function onKeyUp(event: KeyboardEvent, controls: Collector): void {
  // macOS sends no key-up for a key that is let go while Command is down.
  if (event.key === 'Meta') controls.releaseAll();
  // Letting go of Alt would open the browser's menu bar.
  else if (controls.signal(event.code, 0) && event.key === 'Alt') event.preventDefault();
}

/** Applies the bindings, lets go of every control whenever the page loses the focus, and gives the listener for keys. */
export function startKeys(
  { field, signal, simulation }: App,
  controls: Collector,
  bindings: Bindings | ControlsFactory,
  element: Element,
): (event: KeyboardEvent) => void {
  if (typeof bindings !== 'function') applyBindings(controls, simulation.game, bindings);
  for (const type of ['blur', 'visibilitychange', 'contextmenu', 'dragstart', 'fullscreenchange']) {
    addEventListener(type, (event) => event.defaultPrevented || controls.releaseAll(), { signal });
  }
  return (event) => (event.type === 'keyup' ? onKeyUp(event, controls) : onKeyDown(event, controls, field, element));
}
