import type { Point } from '../../simulation/types.ts';
import type { Side } from '../bounce.ts';
import type { PlacedBox } from './colliders.ts';
import { firstCell, lastCell, type Terrain } from './terrain.ts';
import { walk } from './walk.ts';

/** Where a box ended, and which of its sides ran into something. */
export type Sweep = Point & Readonly<Record<Side, boolean>>;

/**
 * A swept AABB test: moves a box by `dx`, `dy`, sliding along the terrain. However far it goes, it passes through nothing.
 *
 * @example
 * const isAtWall = sweepBox(terrain, { x, y, width: 24, height: 30 }, 1, 0).right;
 */
export function sweepBox(terrain: Terrain, box: PlacedBox, dx: number, dy: number): Sweep {
  return terrain.collidersAt ? walk({ terrain }, box, dx, dy) : sweepAmongSquares(terrain, box, dx, dy);
}

/** Terrain of squares alone needs no colliders. Stored replays depend on the exact results of this function. */
function sweepAmongSquares(terrain: Terrain, box: PlacedBox, dx: number, dy: number): Sweep {
  const { tileSize } = terrain;
  const end = { x: box.x, y: box.y, left: false, right: false, top: false, bottom: false };
  const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / tileSize);
  if (!Number.isFinite(steps)) throw new RangeError(`A box cannot move by ${dx}, ${dy}.`);
  const stepX = dx / steps;
  for (let step = 0; step < steps; step++) {
    // The box falls at the moment that its tail clears a cell, so it finds even a shaft of its own width.
    const tail = Math.sign(dx) * end.x - box.width / 2;
    const lead = Math.sign(dx) * Math.min(Math.abs(stepX), Math.ceil(tail / tileSize) * tileSize - tail);
    slide(terrain, box, end, true, lead);
    slide(terrain, box, end, false, dy / steps);
    slide(terrain, box, end, true, stepX - lead);
  }
  return end;
}

type Moving = { -readonly [K in keyof Sweep]: Sweep[K] };

/** Moves along one axis, and stops flush with the first solid cell. */
function slide(terrain: Terrain, box: PlacedBox, end: Moving, sideways: boolean, distance: number): void {
  if (!distance) return;
  const { tileSize } = terrain;
  const axis = sideways ? 'x' : 'y';
  const length = sideways ? box.width : box.height;
  const breadth = sideways ? box.height : box.width;
  const across = sideways ? end.y : end.x;
  // Mirrored, so that the move is always toward higher numbers.
  const sign = Math.sign(distance);
  const start = sign * end[axis];
  const front = start + length / 2 + Math.abs(distance);
  for (let ahead = lastCell(start, length, tileSize) + 1; ahead * tileSize < front; ahead++) {
    const cell = sign > 0 ? ahead : -ahead - 1;
    for (let lane = firstCell(across, breadth, tileSize); lane <= lastCell(across, breadth, tileSize); lane++) {
      if (!(sideways ? terrain.isSolid(cell, lane) : terrain.isSolid(lane, cell))) continue;
      end[axis] = sign * (ahead * tileSize - length / 2);
      if (sideways) end[sign > 0 ? 'right' : 'left'] = true;
      else end[sign > 0 ? 'bottom' : 'top'] = true;
      return;
    }
  }
  end[axis] += distance;
}
