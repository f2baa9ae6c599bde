import type { App } from '../app/app.ts';
import type { Collector } from './controls.ts';

/** Whether Control, Alt or Command is down. One that the game binds is a key like any other. */
const isShortcut = (event: KeyboardEvent, { binds }: Collector): boolean =>
  ['Control', 'Alt', 'Meta'].some(
    (key) => event.getModifierState(key) && !binds(`${key}Left`) && !binds(`${key}Right`),
  );

/** Whether a key is meant for the game in `field`, and not for a control, another game or the page around `element`. */
export function isForGame(event: KeyboardEvent, field: Element, element: Element): boolean {
  const path = event.composedPath() as HTMLElement[];
  const root = field.getRootNode() as ShadowRoot;
  // The path stops at the host of a closed shadow tree, but the tree knows where its focus is.
  const target = ((!event.composedPath().includes(root) && root.activeElement) || path[0]) as HTMLElement;
  const controls = /Space|Enter/.test(event.code) ? 'input,textarea,select,button,a,summary' : 'input,textarea,select';
  if (event.defaultPrevented || target.isContentEditable || target.closest?.(controls)) return false;
  // An element that has the focus but cannot take it hides another closed tree, perhaps with a text field or a game.
  if (target === document.activeElement && target.tabIndex < 0 && !target.matches('body,[tabindex]')) return false;
  if ((path.find((node) => node.matches?.('.skitter-field')) ?? field) !== field) return false;
  // On a page that scrolls, the keys are the game's only while it has the focus.
  const hasFocus = path.includes(element as HTMLElement) || element.contains(target);
  return hasFocus || document.documentElement.scrollHeight <= innerHeight + 1;
}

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
  for (const type of ['blur', 'visibilitychange', 'contextmenu', 'dragstart', 'fullscreenchange']) {
    addEventListener(type, (event) => event.defaultPrevented || controls.releaseAll(), { signal });
  }
  // A game in a frame, or far down a page, waits to be clicked.
  const isMain = window === top && field.getBoundingClientRect().top < innerHeight / 2;
  if (isMain && document.activeElement === document.body) field.focus({ preventScroll: true });
}
