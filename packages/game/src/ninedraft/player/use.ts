import type { Point } from '@skitter/engine';
import { playerPlace } from '../creatures/bodies.ts';
import type { NinedraftWorld } from '../declaration.ts';
import { selectedStack } from '../inventory/hotbar.ts';
import { openPanel } from '../inventory/panels.ts';
import { takeOne } from '../inventory/slots.ts';
import { centreOf, isCellFree, setBlock } from '../land/cells.ts';
import { BLOCKS } from '../tables/blocks.ts';
import { ITEMS } from '../tables/items.ts';
import { targetOf } from './target.ts';
import { nourish } from './vitals.ts';

/** Uses the block at a point, or else places the selected item. A held button only goes on placing blocks, quietly. */
export function use(world: NinedraftWorld, point: Point | null, isHeld: boolean): void {
  const { state } = world;
  const target = targetOf(world, point);
  const panel = target?.inRange && BLOCKS[target.block].opens;
  if (panel && !isHeld) {
    openPanel(world, panel);
    return;
  }
  const stack = selectedStack(world);
  if (!stack || state.selected === null) return;
  const { food, block } = ITEMS[stack.item];
  if (food && !isHeld) {
    state.slots = takeOne(state.slots, state.selected);
    nourish(world, food);
    world.emit('ate', { item: stack.item, ...playerPlace(world) });
  } else if (block && target?.inRange && isCellFree(world, target)) {
    state.slots = takeOne(state.slots, state.selected);
    setBlock(world, target, block, true);
    world.emit('blockPlaced', { block, ...centreOf(target) });
  } else if (block && !isHeld) world.emit('refused', { reason: target?.inRange ? 'occupied' : 'range' });
}
