import type { App } from '../app/app.ts';
import type { Collector } from './controls.ts';

/** A trackpad sends a stream of small turns, which count as one notch of the wheel in this time. */
const NOTCH_MS = 90;

/** Sends each notch of the wheel over the field as a tap. A direction that is not bound scrolls the page. */
export function listenToWheel({ field, signal }: App, controls: Collector): void {
  let notchMs = -NOTCH_MS;
  const turn = (event: WheelEvent): void => {
    const code = event.deltaY > 0 ? 'WheelDown' : 'WheelUp';
    // With Control, the wheel zooms the page.
    if (event.target !== field || event.ctrlKey || !event.deltaY || !controls.binds(code)) return;
    event.preventDefault();
    if (event.timeStamp - notchMs < NOTCH_MS) return;
    notchMs = event.timeStamp;
    for (const value of [1, 0]) controls.signal(code, value);
  };
  field.addEventListener('wheel', turn, { signal });
}
