import { lerp } from '../../math/range.ts';
import type { Point } from '../../simulation/types.ts';
import type { Side } from '../bounce.ts';
import type { Terrain } from './terrain.ts';

/** Where a ray met a solid cell. */
export interface RayHit extends Point {
  readonly column: number;
  readonly row: number;
  /** The side of the cell that the ray came in by; null if it began inside. */
  readonly side: Side | null;
}

/** The first solid cell on the line between two points, or null. A ray never slips between cells that share a corner. */
export function castRay(terrain: Terrain, from: Point, to: Point): RayHit | null {
  const { tileSize } = terrain;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (!Number.isFinite(dx + dy)) throw new RangeError('A ray needs two finite points.');
  let column = Math.floor(from.x / tileSize);
  let row = Math.floor(from.y / tileSize);
  let side: Side | null = null;
  let along = 0;
  while (!terrain.isSolid(column, row)) {
    const nextColumn = dx ? ((column + Number(dx > 0)) * tileSize - from.x) / dx : Infinity;
    const nextRow = dy ? ((row + Number(dy > 0)) * tileSize - from.y) / dy : Infinity;
    along = Math.min(nextColumn, nextRow);
    if (along > 1) return null;
    if (nextColumn < nextRow) {
      column += Math.sign(dx);
      side = dx > 0 ? 'left' : 'right';
    } else {
      row += Math.sign(dy);
      side = dy > 0 ? 'top' : 'bottom';
    }
  }
  return { column, row, side, x: lerp(from.x, to.x, along), y: lerp(from.y, to.y, along) };
}
