// The broad phase between bodies and solid entities. They move one by one within a tick, so unlike the engine's sorted
// grids this spatial hash takes new places at any time. Old places stay in it, since every caller tests what it finds.
import type { Entity } from '../../world/component.ts';
import type { PlacedBox } from './colliders.ts';

export interface BoxHash {
  /** Notes where one of its entities is now. */
  add(entity: Entity, box: PlacedBox): void;
  /** In ascending order: every entity that has been in a place that touches the box, and perhaps others. */
  near(box: PlacedBox): readonly Entity[];
}

/** A box that covers more cells than this is taken to be near everything. */
const MAX_CELLS = 256;

/** For entities that are too few to be worth hashing. They are in ascending order. */
export const unhashed = (entities: readonly Entity[]): BoxHash => ({ add() {}, near: () => entities });

/** An empty hash for some entities, which are in ascending order. */
export function createBoxHash(entities: readonly Entity[], cellSize: number): BoxHash {
  const cells = new Map<number, Entity[]>();
  const huge: Entity[] = [];
  return {
    add(entity, box) {
      const keys = cellsUnder(box, cellSize);
      if (!keys) huge.push(entity);
      for (const key of keys ?? []) {
        const cell = cells.get(key);
        if (cell) cell.push(entity);
        else cells.set(key, [entity]);
      }
    },
    near(box) {
      const keys = cellsUnder(box, cellSize);
      if (!keys) return entities;
      const found = [...huge];
      for (const key of keys) for (const entity of cells.get(key) ?? []) found.push(entity);
      if (found.length < 2) return found;
      return found.sort((a, b) => a - b).filter((entity, at) => at === 0 || entity !== found[at - 1]);
    },
  };
}

/** The keys of the cells that a box covers, or null if they are too many. Distant cells can share a key. */
function cellsUnder({ x, y, width, height }: PlacedBox, cellSize: number): number[] | null {
  // One more pixel allows for rounding.
  const halfWidth = Math.abs(width) / 2 + 1;
  const halfHeight = Math.abs(height) / 2 + 1;
  const left = Math.floor((x - halfWidth) / cellSize);
  const top = Math.floor((y - halfHeight) / cellSize);
  const columns = Math.floor((x + halfWidth) / cellSize) - left + 1;
  const rows = Math.floor((y + halfHeight) / cellSize) - top + 1;
  if (!(columns * rows <= MAX_CELLS)) return null;
  const keys: number[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      keys.push((((top + row) & 0x7fff) << 15) | ((left + column) & 0x7fff));
  }
  return keys;
}
