import type { App } from '../app/app.ts';
import type { Collector } from './controls.ts';

/** Sends keys to the game, unless they are meant for the page or the browser. */
export function listenToKeyboard({ field, signal }: App, controls: Collector, element: Element): void {
  addEventListener(
    'keydown',
    (event) => {
      const { code } = event;
      const target = event.composedPath()[0] as HTMLElement;
      const isTaken = /Space|Enter/.test(code) ? 'input,textarea,select,button,a,summary' : 'input,textarea,select';
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (target.isContentEditable || target.closest?.(isTaken)) return;
      if ((target.closest?.('.skitter-field') ?? field) !== field) return;
      // On a page that scrolls, the keys are the game's only while it has the focus.
      if (!element.contains(target) && document.documentElement.scrollHeight > innerHeight + 1) return;
      // A repeat is never a press, even of a key that was released on a blur: it reports as an idle source of its own.
      if (event.repeat ? controls.signal(code, 0, 'repeat') : controls.signal(code, 1)) event.preventDefault();
    },
    { signal },
  );
  addEventListener(
    'keyup',
    // macOS sends no key-up for a key that is let go while Command is down.
    ({ code, key }) => (key === 'Meta' ? controls.releaseAll() : controls.signal(code, 0)),
    { signal, capture: true },
  );
  for (const type of ['blur', 'visibilitychange', 'contextmenu', 'dragstart', 'fullscreenchange']) {
    addEventListener(type, (event) => event.defaultPrevented || controls.releaseAll(), { signal });
  }
  // A game in a frame, or far down a page, waits to be clicked.
  const isMain = window === top && field.getBoundingClientRect().top < innerHeight / 2;
  if (isMain && document.activeElement === document.body) field.focus({ preventScroll: true });
}
