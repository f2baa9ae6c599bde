import type { Entity, Types } from '@skitter/engine';
import type { App } from '../app/app.ts';
import { expectColor, WHITE } from './colors.ts';
import { flashesOf } from './flashing.ts';

export interface FlashOptions {
  /** 0xRRGGBB. Default white. */
  readonly color?: number;
  /** In game time. Default 0.1. */
  readonly seconds?: number;
}

/**
 * Shows an entity's sprite in one flat colour for a moment, without touching the rules. An entity that is dead by now is
 * ignored. Rules can do the same with the component `Flash`.
 * @example
 * onEvents({ enemyHit: ({ entity }, app) => flash(app, entity) })
 */
export function flash<T extends Types>(app: App<T>, entity: Entity, options?: FlashOptions): void;
export function flash(app: App, entity: Entity, { color = WHITE, seconds = 0.1 }: FlashOptions = {}): void {
  if (!(seconds >= 0)) throw new RangeError(`A flash's seconds must be a number from 0 up, not ${seconds}.`);
  flashesOf(app).asked.push({ ref: app.simulation.world.ref(entity), color: expectColor(color, 'color'), seconds });
}
