import type { Point } from '@skitter/engine';
import type { App } from '../app/app.ts';
import type { Collector } from './controls.ts';

/** The bit in `PointerEvent.buttons` for each value of `button`. */
const BUTTON_BITS = [1, 4, 2];

/** The CSS `zoom` of an element and all around it. WebKit has no `currentCSSZoom`. */
const zoomOf = (element?: Element): number =>
  element
    ? (element.currentCSSZoom ??
      (+getComputedStyle(element).zoom || 1) *
        zoomOf(element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host))
    : 1;

/** Where an event is in its target's own CSS pixels. Offsets undo every transform around the target, but not CSS zoom. */
export function localPoint({ offsetX, offsetY }: MouseEvent, target: Element): Point {
  const zoom = zoomOf(target);
  return { x: offsetX / zoom, y: offsetY / zoom };
}

/** Sends the mouse, pens and fingers to the game. What happens on an element above the field is not the game's. */
export function listenToPointer(app: App, controls: Collector, drawnAlpha: () => number): void {
  const { field, size, signal } = app;
  const handle = (event: PointerEvent): void => {
    const point = localPoint(event, field);
    const { x, y } = point;
    // A pressed pointer leaves only if its capture was lost, and then its release may never be seen.
    const isGone = /cancel|leave/.test(event.type);
    const isOver = event.target === field && !isGone && x >= 0 && x <= size.width && y >= 0 && y <= size.height;
    // A lifted finger leaves the pointer where it was, so that a tap between two ticks still has a place.
    if (isOver || event.pointerType !== 'touch') controls.pointer = isOver ? point : null;
    for (const [button, bit] of BUTTON_BITS.entries()) {
      const code = `Mouse${button}`;
      if (!(event.buttons & bit) || isGone) controls.signal(code, 0, event.pointerId);
      // A second button that goes down while the first is held comes as a move.
      else if (isOver && event.button === button && /down|move/.test(event.type)) {
        field.focus({ preventScroll: true });
        controls.signal(code, 1, event.pointerId);
        // A listener that prevents the default sends its own click, or none.
        if (!event.defaultPrevented) controls.click({ ...app.toWorld(point), button, alpha: drawnAlpha() });
        field.setPointerCapture(event.pointerId);
      }
    }
  };
  for (const type of ['down', 'move', 'up', 'cancel', 'leave'] as const)
    field.addEventListener(`pointer${type}`, handle, { signal });
  field.addEventListener('contextmenu', (event) => event.target === field && event.preventDefault(), { signal });
}
