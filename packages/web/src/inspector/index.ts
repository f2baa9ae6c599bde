import * as engine from '@skitter/engine';
import type { App } from '../app/app.ts';

/** Opens or closes the inspector. */
export function toggle(app: App): void {
  Object.assign(window, { skitter: { simulation: app.simulation, engine, app } });
}
