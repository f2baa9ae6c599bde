// What `sprites` downloads unless its sprites are plain pictures at a place.
import { Animation, type Component, Flash, Rotation, Scale } from '@skitter/engine';
import type { App } from '../app/app.ts';
import type { Batch } from './batch.ts';
import { flashesOf } from './flashing.ts';
import { expectBlend, looks } from './looks.ts';

/** Importing `Tint` itself would add its checks of colours to every game that has a look. */
const isTint = ({ name, schema }: Component): boolean => name === 'Tint' && schema.rgba === 'u32';

/** Has a batch of the world's entities show each look for which the game has a component. */
export function addLooks(batch: Batch, app: App): void {
  const { world } = app.simulation;
  const { components } = world.game;
  const column = (component: Component | undefined, field: string): never =>
    (component && components.includes(component) ? world.columns(component)[field] : undefined) as never;
  expectBlend(batch.blend);
  batch.looks = looks;
  batch.columns = {
    ...batch.columns,
    radians: column(Rotation, 'radians'),
    scaleX: column(Scale, 'x'),
    scaleY: column(Scale, 'y'),
    tint: column(components.find(isTint), 'rgba'),
    startTick: column(Animation, 'startTick'),
  };
  batch.previous = Object.fromEntries(Object.entries(world.previous).filter(([, values]) => values.length));
  if (components.includes(Flash)) flashesOf(app);
}
