import { distance, type Point } from '@skitter/engine';
import { playerPlace } from '../creatures/bodies.ts';
import type { Cell, NinedraftWorld } from '../declaration.ts';
import { blockAt, cellAt, centreOf } from '../land/cells.ts';
import { TILE } from '../limits.ts';
import type { BlockId } from '../tables/blocks.ts';

const RANGE_BLOCKS = 10;

export interface Target extends Cell {
  readonly block: BlockId;
  /** The cursor shows only while this is true. */
  readonly inRange: boolean;
}

/** The cell under a point, by default the pointer; null if there is no point or it is outside the world. */
export function targetOf(world: NinedraftWorld, point: Point | null = world.input.pointer): Target | null {
  const cell = point && cellAt(point);
  if (!cell || !world.grids.blocks.contains(cell.column, cell.row)) return null;
  const inRange = distance(centreOf(cell), playerPlace(world)) <= RANGE_BLOCKS * TILE;
  return { ...cell, block: blockAt(world, cell), inRange };
}
