import type { Point } from '@skitter/engine';
import { fireArrow } from '../creatures/arrows.ts';
import { dropStack } from '../creatures/drops.ts';
import { hitMob, mobAt, releaseBees } from '../creatures/mobs.ts';
import type { NinedraftWorld } from '../declaration.ts';
import { selectedStack, toolInHand } from '../inventory/hotbar.ts';
import { stackOf } from '../inventory/slots.ts';
import { centreOf, isNatural, setBlock } from '../land/cells.ts';
import { regrowLater } from '../land/regrowth.ts';
import { BLOCKS, miningSeconds, yieldsTo } from '../tables/blocks.ts';
import { MATERIALS, type Tool } from '../tables/tools.ts';
import { type Target, targetOf } from './target.ts';
import { tire } from './vitals.ts';

export const HIT_SECONDS = 0.2;
const APPLE_CHANCE = 0.3;

function damageOf(tool: Tool | undefined): number {
  if (!tool) return 2;
  return tool.kind === 'sword' ? MATERIALS[tool.material].swordDamage : 4;
}

/** One attack on a point with the selected item. */
export function attack(world: NinedraftWorld, point: Point): void {
  if (selectedStack(world)?.item === 'bow') {
    fireArrow(world, point);
    return;
  }
  const tool = toolInHand(world);
  const target = targetOf(world, point);
  const mob = mobAt(world, point);
  if (!target?.inRange || (!mob && target.block === 'air')) {
    world.emit('swung', point);
    return;
  }
  const isFinished = mob ? hitMob(world, mob, damageOf(tool)) : hitBlock(world, target, tool);
  if (!isFinished) wear(world);
}

function wear(world: NinedraftWorld): void {
  const { state } = world;
  const stack = selectedStack(world);
  if (state.selected === null || !stack?.durability) return;
  state.slots = state.slots.with(state.selected, { ...stack, durability: stack.durability - 1 });
  if (stack.durability === 1) world.emit('toolDepleted', { item: stack.item });
}

/** Cracks a block, and says whether that finished it. */
function hitBlock(world: NinedraftWorld, target: Target, tool: Tool | undefined): boolean {
  const { column, row, block } = target;
  const { crack } = world.state;
  const before = crack?.column === column && crack.row === row ? crack.progress : 0;
  const progress = before + HIT_SECONDS / miningSeconds(block, tool);
  // Fifteen fifteenths can add up to a hair under 1.
  if (progress > 1 - 1e-9) {
    breakBlock(world, target, tool);
    return true;
  }
  world.state.crack = { column, row, progress };
  world.emit('blockHit', { block, ...centreOf(target) });
  return false;
}

function breakBlock(world: NinedraftWorld, target: Target, tool: Tool | undefined): void {
  const { block } = target;
  const place = centreOf(target);
  const count = isNatural(world, target) ? (BLOCKS[block].naturalDrops ?? 1) : 1;
  const dropped = block === 'leaves' ? world.random.chance(APPLE_CHANCE) : yieldsTo(block, tool);
  setBlock(world, target, 'air');
  world.emit('blockMined', { block, dropped, ...place });
  if (dropped && block !== 'air') dropStack(world, stackOf(block === 'leaves' ? 'apple' : block, count), place);
  if (block === 'hive') releaseBees(world, place);
  if (block === 'leaves') regrowLater(world, target);
  else tire(world);
}
