import type { App } from '../app/app.ts';
import type { Collector } from './controls.ts';

/** Gives the focus to a game that is the page's main content, and lets go of every control when the page loses it. */
export function manageFocus({ field, signal }: App, controls: Collector): void {
  for (const type of ['blur', 'visibilitychange', 'contextmenu', 'dragstart', 'fullscreenchange']) {
    addEventListener(type, (event) => event.defaultPrevented || controls.releaseAll(), { signal });
  }
  // A game in a frame, or far down a page, waits to be clicked.
  const isMain = window === top && field.getBoundingClientRect().top < innerHeight / 2;
  if (isMain && document.activeElement === document.body) field.focus({ preventScroll: true });
}
