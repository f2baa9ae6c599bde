import type { App } from '../app/app.ts';
import type { Collector } from './controls.ts';
import { isForGame } from './key-target.ts';

/** Whether Control, Alt or Command is down. One that the game binds is a key like any other. */
const isShortcut = (event: KeyboardEvent, { binds }: Collector): boolean =>
  ['Control', 'Alt', 'Meta'].some(
    (key) => event.getModifierState(key) && !binds(`${key}Left`) && !binds(`${key}Right`),
  );

/** Sends keys to the game, unless they are meant for the page or the browser. */
export function listenToKeyboard({ field, signal }: App, controls: Collector, element: Element): void {
  const onDown = (event: KeyboardEvent): void => {
    if (!controls.binds(event.code) || isShortcut(event, controls) || !isForGame(event, field, element)) return;
    event.preventDefault();
    if (!event.repeat) controls.signal(event.code, 1);
  };
  const onUp = (event: KeyboardEvent): void => {
    // macOS sends no key-up for a key that is let go while Command is down.
    if (event.key === 'Meta') controls.releaseAll();
    // Letting go of Alt would open the browser's menu bar.
    else if (controls.signal(event.code, 0) && event.key === 'Alt') event.preventDefault();
  };
  addEventListener('keydown', onDown, { signal });
  addEventListener('keyup', onUp, { signal, capture: true });
}
