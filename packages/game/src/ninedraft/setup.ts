import type { Point } from '@skitter/engine';
import { spawnMob } from './creatures/mobs.ts';
import type { NinedraftWorld } from './declaration.ts';
import { centreOf } from './land/cells.ts';
import { generate } from './land/generate.ts';
import { spawnPlayer } from './player/movement.ts';
import { checkSave } from './save/format.ts';
import { loadSave } from './save/save.ts';

/** Columns from the start. Their number is fixed, so that a larger world costs no more per tick. */
const SHEEP = [-4, 3, 11, -30, 38, -62, 70, -100, 105];
const BIRDS = [2, -24, 45, -80, 90];

/** Loads the option `save`, or grows a world from the seed. */
export function setup(world: NinedraftWorld): void {
  if (world.options.save) {
    loadSave(world, checkSave(world.options.save));
    return;
  }
  const { blocks } = world.grids;
  const start = generate(world.grids, world.random);
  const above = (offset: number, rows: number): Point => {
    let row = 0;
    while (row < blocks.rows && !blocks.get(start + offset, row)) row++;
    return centreOf({ column: start + offset, row: Math.max(0, row - rows) });
  };
  const isInside = (offset: number): boolean => blocks.contains(start + offset, 0);
  world.state.home = above(0, 1);
  spawnPlayer(world, world.state.home);
  for (const offset of SHEEP.filter(isInside)) spawnMob(world, 'sheep', above(offset, 1));
  for (const offset of BIRDS.filter(isInside)) spawnMob(world, 'bird', above(offset, 5));
}
