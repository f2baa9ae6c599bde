// The three questions that a spatial index answers.
import { lerp } from '../../math/range.ts';
import type { Point } from '../../simulation/types.ts';
import type { Entity } from '../../world/component.ts';
import { type Area, touchesArea } from '../contacts/entities-at.ts';
import { isStillMember, type Membership } from '../contacts/membership.ts';
import { createPair, enters, isInside, setShape } from '../contacts/narrow-phase.ts';
import type { Shapes } from '../contacts/shapes.ts';
import type { BodyGrid } from './body-grid.ts';
import { findRuns, type Region } from './ranges.ts';

/** Where a ray met a body. */
export interface BodyHit extends Point {
  readonly entity: Entity;
  /** The unit vector that points out of the body there. */
  readonly normalX: number;
  readonly normalY: number;
  /** Pixels from the start of the ray; 0 if it began inside the body. */
  readonly distance: number;
}

/** Says whether an entity counts. */
export type Accept = (entity: Entity) => boolean;

export interface IndexedBodies {
  readonly grid: BodyGrid;
  readonly shapes: Shapes;
  readonly members: Membership;
}

/** A ray is looked up in pieces of this many cells, so that it can stop at the first hit. */
const CELLS_PER_PIECE = 4;

/** The runs of bodies that may touch a region: or all of them, while the grid is not sorted. */
function rangesAt(grid: BodyGrid, region: Region, centresOnly = false): number[] {
  if (grid.levels.length === 0) return [0, grid.count];
  const ranges: number[] = [];
  for (const level of grid.levels) findRuns(grid, level, region, centresOnly ? 0 : level.maxReach, ranges);
  return ranges;
}

const smallestCell = ({ levels }: BodyGrid): number => (levels.length ? 1 / levels[0].cellsPerPixel : Infinity);

export function findInArea({ grid, shapes, members }: IndexedBodies, area: Required<Area>): Entity[] {
  const { bodies } = grid;
  const halfWidth = area.width / 2 + area.radius;
  const halfHeight = area.height / 2 + area.radius;
  const ranges = rangesAt(grid, { x: area.x, y: area.y, halfWidth, halfHeight });
  const { entities, x, y, reach } = bodies;
  const { x: areaX, y: areaY } = area;
  const areaReach = area.radius + Math.sqrt(area.width * area.width + area.height * area.height) / 2;
  const found: Entity[] = [];
  for (let range = 0; range < ranges.length; range += 2) {
    for (let body = ranges[range], end = ranges[range + 1]; body < end; body++) {
      // First their bounding circles, widened by more than rounding can take.
      const dx = x[body] - areaX;
      const dy = y[body] - areaY;
      const apart = (reach[body] + areaReach) * 1.000001;
      if (dx * dx + dy * dy > apart * apart) continue;
      const entity = entities[body];
      if (touchesArea(shapes, entity, x[body], y[body], area) && isStillMember(members, entity)) found.push(entity);
    }
  }
  return sortAscending(found);
}

/** Most areas give short lists, which an insertion sort orders with no copy and no call for each comparison. */
function sortAscending(entities: Entity[]): Entity[] {
  if (entities.length > 64) return sortLong(entities);
  for (let i = 1; i < entities.length; i++) {
    const entity = entities[i];
    let at = i;
    for (; at > 0 && entities[at - 1] > entity; at--) entities[at] = entities[at - 1];
    entities[at] = entity;
  }
  return entities;
}

function sortLong(entities: Entity[]): Entity[] {
  const sorted = new Int32Array(entities).sort();
  for (let i = 0; i < sorted.length; i++) entities[i] = sorted[i];
  return entities;
}

/** Looks in ever larger squares round the point, until the best so far is nearer than anything outside the square. */
export function findNearest(
  { grid, members }: IndexedBodies,
  { x, y }: Point,
  within: number,
  accept?: Accept,
): Entity {
  const { bodies } = grid;
  let nearest = 0;
  let nearestSquared = within * within;
  for (let half = Math.min(smallestCell(grid), within); ; half = Math.min(half * 3, within)) {
    const ranges = rangesAt(grid, { x, y, halfWidth: half, halfHeight: half }, true);
    let tried = 0;
    for (let range = 0; range < ranges.length; range += 2) {
      tried += ranges[range + 1] - ranges[range];
      for (let body = ranges[range], end = ranges[range + 1]; body < end; body++) {
        const dx = bodies.x[body] - x;
        const dy = bodies.y[body] - y;
        const squared = dx * dx + dy * dy;
        if (squared > nearestSquared) continue;
        const entity = bodies.entities[body];
        if (squared === nearestSquared && nearest !== 0 && entity >= nearest) continue;
        if (!isStillMember(members, entity) || (accept && !accept(entity))) continue;
        nearest = entity;
        nearestSquared = squared;
        // Any others on this very spot follow in the same bucket, with higher ids.
        if (squared === 0) break;
      }
    }
    if (nearestSquared <= half * half || tried === grid.count) return nearest;
  }
}

export function findFirstHit(indexed: IndexedBodies, from: Point, to: Point, accept?: Accept): BodyHit | null {
  const { grid, shapes, members } = indexed;
  const { bodies } = grid;
  const pair = createPair();
  const moveX = to.x - from.x;
  const moveY = to.y - from.y;
  const length = Math.sqrt(moveX * moveX + moveY * moveY);
  const wanted = Math.ceil(length / (smallestCell(grid) * CELLS_PER_PIECE));
  // For a very long ray, it is quicker to try every body once.
  const pieces = wanted >= 1 && wanted < grid.count / CELLS_PER_PIECE ? wanted : 1;
  const halfWidth = Math.abs(moveX) / pieces / 2;
  const halfHeight = Math.abs(moveY) / pieces / 2;
  const first = { entity: 0, time: Infinity, normalX: 0, normalY: 0 };
  pair.moveX = moveX;
  pair.moveY = moveY;
  for (let piece = 0; piece < pieces && first.time >= piece / pieces; piece++) {
    const middle = (piece + 0.5) / pieces;
    const ranges = rangesAt(grid, { x: from.x + moveX * middle, y: from.y + moveY * middle, halfWidth, halfHeight });
    for (let range = 0; range < ranges.length; range += 2) {
      for (let body = ranges[range], end = ranges[range + 1]; body < end; body++) {
        pair.dx = from.x - bodies.x[body];
        pair.dy = from.y - bodies.y[body];
        // Most bodies lie too far to one side of the line.
        if (Math.abs(pair.dx * moveY - pair.dy * moveX) > bodies.reach[body] * length) continue;
        const entity = bodies.entities[body];
        pair.time = 0;
        if (!setShape(pair, shapes, entity) || !(isInside(pair) || enters(pair))) continue;
        if (pair.time > first.time || (pair.time === first.time && entity >= first.entity)) continue;
        if (!isStillMember(members, entity) || (accept && !accept(entity))) continue;
        Object.assign(first, { entity, time: pair.time, normalX: pair.normalX, normalY: pair.normalY });
      }
    }
  }
  const { entity, time, normalX, normalY } = first;
  if (!entity) return null;
  return {
    entity,
    x: lerp(from.x, to.x, time),
    y: lerp(from.y, to.y, time),
    normalX,
    normalY,
    distance: length * time,
  };
}
