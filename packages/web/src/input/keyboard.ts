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
      // On a page that scrolls, the keys are the game's only while it has the focus.
      if (!element.contains(target) && document.documentElement.scrollHeight > innerHeight + 1) return;
      if (controls.signal(code, 1)) event.preventDefault();
    },
    { signal },
  );
  addEventListener(
    'keyup',
    // macOS sends no key-up for a key that is let go while Command is down.
    ({ code, key }) => (key === 'Meta' ? controls.releaseAll() : controls.signal(code, 0)),
    { signal, capture: true },
  );
  for (const type of ['blur', 'visibilitychange', 'contextmenu']) {
    addEventListener(type, (event) => event.defaultPrevented || controls.releaseAll(), { signal });
  }
  if (document.activeElement === document.body) field.focus({ preventScroll: true });
}
