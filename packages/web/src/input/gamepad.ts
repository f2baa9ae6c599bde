import type { View } from '../app/app.ts';
import type { Collector } from './controls.ts';
import type { PadReading } from './pads.ts';
import { type PadListener, pollPads } from './poll-pads.ts';

/** The view that gives every pad to one player. */
export const gamepad =
  (controls: Collector): View =>
  ({ field }) => {
    const readings = new Map<number, PadReading>();
    const report: PadListener = (index, code, value) => {
      if (controls.signal(code, value, `pad ${index}`) && value) controls.pads[0] = index;
    };
    return { name: 'gamepad', draw: () => pollPads(field, readings, report) };
  };
