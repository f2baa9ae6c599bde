import type { App } from '../app/app.ts';
import type { Collector } from './controls.ts';
import type { PadReading } from './pads.ts';
import { type PadListener, pollPads } from './poll-pads.ts';
import { listenToWheel } from './wheel.ts';

/** Gives the wheel and every gamepad to one player. Only a game that binds one of them downloads this. */
export function startExtraDevices(app: App, controls: Collector): Promise<unknown> {
  listenToWheel(app, controls);
  const readings = new Map<number, PadReading>();
  const report: PadListener = (index, code, value) => {
    if (controls.signal(code, value, `pad ${index}`) && value) controls.pads[0] = index;
  };
  return app.add(() => ({ name: 'gamepad', draw: () => pollPads(app.field, readings, report) }));
}
