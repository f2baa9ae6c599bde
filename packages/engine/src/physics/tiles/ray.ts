import { lerp } from '../../math/range.ts';
import type { Point } from '../../simulation/types.ts';
import type { Side } from '../bounce.ts';
import { bottomSlope, type Collider, topSlope } from './colliders.ts';
import type { Terrain } from './terrain.ts';

/** Where a ray met the terrain. */
export interface RayHit extends Point {
  readonly column: number;
  readonly row: number;
  /** The side that the ray came in by; null if it began inside. */
  readonly side: Side | null;
}

/** Where a ray comes into something: `fraction` is 0 at the ray's start and 1 at its end. */
export interface Entry {
  readonly fraction: number;
  readonly side: Side | null;
}

/**
 * A raycast: the first terrain on the line between two points, or null. A ray never slips between cells that share a
 * corner. A one-way platform stops it only from above, and `Solid` entities are not part of the terrain.
 *
 * @example
 * const seesHero = castRay(terrain, guard, hero) === null;
 */
export function castRay(terrain: Terrain, from: Point, to: Point): RayHit | null {
  const { tileSize } = terrain;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (!Number.isFinite(dx + dy)) throw new RangeError('A ray needs two finite points.');
  let column = Math.floor(from.x / tileSize);
  let row = Math.floor(from.y / tileSize);
  let entry: Entry = { fraction: 0, side: null };
  // Visits the cells in the order that the ray crosses them, by stepping over whichever grid line is nearer (DDA).
  while (!terrain.isSolid(column, row)) {
    const atNextColumn = dx ? ((column + Number(dx > 0)) * tileSize - from.x) / dx : Infinity;
    const atNextRow = dy ? ((row + Number(dy > 0)) * tileSize - from.y) / dy : Infinity;
    const fraction = Math.min(atNextColumn, atNextRow);
    const shapeEntry = firstEntry(terrain.collidersAt?.(column, row) ?? [], from, dx, dy);
    if (shapeEntry && shapeEntry.fraction <= fraction) {
      entry = shapeEntry;
      break;
    }
    if (fraction > 1) return null;
    if (atNextColumn < atNextRow) {
      column += Math.sign(dx);
      entry = { fraction, side: dx > 0 ? 'left' : 'right' };
    } else {
      row += Math.sign(dy);
      entry = { fraction, side: dy > 0 ? 'top' : 'bottom' };
    }
  }
  const { side, fraction } = entry;
  return { column, row, side, x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}

function firstEntry(colliders: readonly Collider[], from: Point, dx: number, dy: number): Entry | undefined {
  let first: Entry | undefined;
  for (const collider of colliders) {
    const entry = rayEntry(collider, from, dx, dy);
    if (entry && (!first || entry.fraction < first.fraction)) first = entry;
  }
  return first;
}

/** Where a ray enters a collider. The ray is clipped to the inner side of each of the four edges; what is left is inside. */
export function rayEntry(collider: Collider, from: Point, dx: number, dy: number): Entry | undefined {
  const across = from.x - collider.left;
  const [top, bottom] = [topSlope(collider), bottomSlope(collider)];
  // For each edge: how far outside it the ray starts, and how much of that the whole ray makes up.
  const edges: [side: Side, gap: number, approach: number][] = [
    ['left', -across, dx],
    ['right', from.x - collider.right, -dx],
    ['bottom', from.y - (collider.bottomLeft + bottom * across), bottom * dx - dy],
    ['top', collider.topLeft + top * across - from.y, dy - top * dx],
  ];
  let entry: Entry = { fraction: 0, side: null };
  let exit = 1;
  for (const [side, gap, approach] of edges) {
    // As with cells, the left and top edges belong to the collider. So a ray cannot slip down a seam.
    const startsOutside = side === 'left' || side === 'top' ? gap > 0 : gap >= 0;
    if (approach <= 0 && startsOutside) return undefined;
    const fraction = gap / approach;
    if (approach < 0) exit = Math.min(exit, fraction);
    else if (approach > 0 && fraction >= entry.fraction) entry = { fraction, side };
  }
  return entry.fraction <= exit && (!collider.oneWay || entry.side === 'top') ? entry : undefined;
}
