import type { Cell, NinedraftWorld } from '../declaration.ts';
import { blockAt, centreOf, findBlocks, isCellFree, isNatural, setBlock } from './cells.ts';

const REGROW_SECONDS = 30;
/** How far a tree's leaves are from its trunk at most, in blocks. */
const CROWN_REACH = 2;

export function regrowLater(world: NinedraftWorld, { column, row }: Cell): void {
  world.state.regrowth.push({ column, row, dueAt: world.after(REGROW_SECONDS) });
}

/** Leaves come back while their trunk stands. They wait for a body to move away, and give way to a block. */
export function regrow(world: NinedraftWorld): void {
  const { regrowth } = world.state;
  while (regrowth.length > 0 && world.due(regrowth[0].dueAt)) {
    const [cell] = regrowth.splice(0, 1);
    const hasTrunk = findBlocks(world, cell, CROWN_REACH, 'wood').some((wood) => isNatural(world, wood));
    if (!hasTrunk || blockAt(world, cell) !== 'air') continue;
    if (isCellFree(world, cell)) {
      setBlock(world, cell, 'leaves');
      world.emit('leavesGrew', centreOf(cell));
    } else regrowLater(world, cell);
  }
}
