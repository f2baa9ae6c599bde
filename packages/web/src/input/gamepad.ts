import type { View } from '../app/app.ts';
import type { Collector } from './controls.ts';
import { readPads } from './pads.ts';

/** Polls the gamepads once a frame. They act as one, and an unplugged one lets go of everything. */
export const gamepad =
  (controls: Collector): View =>
  () => {
    let last = new Map<string, number>();
    return {
      name: 'gamepad',
      draw() {
        const now = readPads();
        for (const code of last.keys()) if (!now.has(code)) controls.signal(code, 0);
        for (const [code, value] of now) if (last.get(code) !== value) controls.signal(code, value);
        last = now;
      },
    };
  };
