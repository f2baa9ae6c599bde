import type { App } from '../app/app.ts';
import type { Collector } from './controls.ts';

/** The bit in `PointerEvent.buttons` for each value of `button`. */
const BUTTON_BITS = [1, 4, 2];

/** Sends the mouse, pens and fingers to the game. What happens on an element above the field is not the game's. */
export function listenToPointer(app: App, controls: Collector, drawnAlpha: () => number): void {
  const { field, size, signal } = app;
  const handle = (event: PointerEvent): void => {
    const { left, top, width, height } = field.getBoundingClientRect();
    const x = (event.clientX - left) / width;
    const y = (event.clientY - top) / height;
    const point = { x: x * size.width, y: y * size.height };
    const isOver = event.target === field && x >= 0 && x <= 1 && y >= 0 && y <= 1 && event.type !== 'pointerleave';
    // A lifted finger leaves the pointer where it was, so that a tap between two ticks still has a place.
    if (isOver || event.pointerType !== 'touch') controls.pointer = isOver ? point : null;
    for (const [button, bit] of BUTTON_BITS.entries()) {
      const code = `Mouse${button}`;
      if (!(event.buttons & bit) || event.type === 'pointercancel') controls.signal(code, 0, event.pointerId);
      // A second button that goes down while the first is held comes as a move.
      else if (isOver && event.button === button && /down|move/.test(event.type)) {
        field.focus({ preventScroll: true });
        field.setPointerCapture(event.pointerId);
        controls.signal(code, 1, event.pointerId);
        controls.click({ ...app.toWorld(point), button, alpha: drawnAlpha() });
      }
    }
  };
  for (const type of ['down', 'move', 'up', 'cancel', 'leave'] as const)
    field.addEventListener(`pointer${type}`, handle, { signal });
  field.addEventListener('contextmenu', (event) => event.target === field && event.preventDefault(), { signal });
}
