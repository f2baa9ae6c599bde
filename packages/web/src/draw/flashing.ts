import { Flash, Position, type Ref } from '@skitter/engine';
import type { App, Frame } from '../app/app.ts';
import { flashers } from './batch.ts';
import { looks } from './looks.ts';

/** The flashes of one app: those that views have asked for, and the column that all its sprite planes draw from. */
export interface Flashes {
  asked: { readonly ref: Ref; readonly color: number; readonly seconds: number; endSeconds?: number }[];
  readonly column: Uint32Array;
  /** The entities that have a flash in the column, and the frame for which it was written. */
  readonly lit: number[];
  frame?: Frame;
  /** Whether anything is lit, or was in the frame before. */
  isChanging?: boolean;
}

const flashesByApp = new WeakMap<App, Flashes>();

function update(flashes: Flashes, frame: Frame): void {
  const { column, lit } = flashes;
  const { world, seconds, jumped } = frame;
  const light = (entity: number, color: number): void => {
    column[entity] = (color << 8) | 0xff;
    lit.push(entity);
  };
  flashes.frame = frame;
  flashes.isChanging = lit.length > 0;
  for (const entity of lit.splice(0)) column[entity] = 0;

  if (world.game.components.includes(Flash)) {
    const { untilTick, color } = world.columns(Flash);
    for (const entity of world.queryPacked(Flash)) if (!world.due(untilTick[entity])) light(entity, color[entity]);
  }
  flashes.asked = flashes.asked.filter((flash) => {
    const entity = world.deref(flash.ref);
    // Its time runs from the first frame that shows it, so that even a slow device shows it once.
    if (!entity || (flash.endSeconds !== undefined && (jumped || seconds >= flash.endSeconds))) return false;
    flash.endSeconds ??= seconds + flash.seconds;
    light(entity, flash.color);
    return true;
  });
  flashes.isChanging ||= lit.length > 0;
}

/** An app's flashes. From the first call on, its sprite planes draw them. */
export function flashesOf(app: App): Flashes {
  const known = flashesByApp.get(app);
  if (known) return known;
  const { world } = app.simulation;
  const flashes: Flashes = { asked: [], column: new Uint32Array(world.columns(Position).x.length), lit: [] };
  flashesByApp.set(app, flashes);
  flashers.set(app, (batch, frame) => {
    if (flashes.frame !== frame) update(flashes, frame);
    if (!batch.columns.flash) Object.assign(batch, { columns: { ...batch.columns, flash: flashes.column }, looks });
    if (flashes.isChanging && batch.change === 'nothing') batch.change = 'anything';
  });
  return flashes;
}
