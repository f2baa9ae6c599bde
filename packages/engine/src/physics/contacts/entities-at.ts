import { covers } from '../../math/covers.ts';
import type { Point } from '../../simulation/types.ts';
import type { World } from '../../simulation/world.ts';
import { Position } from '../../world/built-in.ts';
import type { Entity, Term } from '../../world/component.ts';
import { expectShapes, isBox, radiusOf, type Shapes } from './shapes.ts';

/** A point; or a circle or an upright box, centred on that point. */
export interface Area extends Point {
  readonly radius?: number;
  readonly width?: number;
  readonly height?: number;
}

/**
 * The entities that match every term and whose `Radius` or `Box` touches an area now, in ascending order.
 * It tries each of them, so for many areas in one tick make a `spatialIndex`.
 *
 * @example
 * for (const enemy of entitiesAt(world, { x, y, radius: 80 }, Enemy)) world.despawn(enemy);
 */
export function entitiesAt(world: World, area: Area, ...terms: Term[]): Entity[] {
  const shapes = expectShapes(world);
  const whole = completeArea(area);
  const { x, y, radius, width } = shapes;
  const members = world.query(Position, ...terms);
  const { x: areaX } = whole;
  const halfWidth = whole.width / 2 + whole.radius;
  const found: Entity[] = [];
  for (let i = 0; i < members.length; i++) {
    const entity = members[i];
    // Most are too far to one side, whichever shape they have. The extra pixel is more than rounding can take.
    const reach = (radius.length ? Math.abs(radius[entity]) : 0) + (width.length ? Math.abs(width[entity]) : 0);
    if (Math.abs(x[entity] - areaX) > halfWidth + reach + 1) continue;
    if (touchesArea(shapes, entity, x[entity], y[entity], whole)) found.push(entity);
  }
  return found;
}

/** Checks an area, and gives 0 for each size that it leaves out. */
export function completeArea(area: Area): Required<Area> {
  const { x, y, radius = 0, width = 0, height = 0 } = area;
  if (Number.isNaN(x + y) || !(radius >= 0 && width >= 0 && height >= 0)) {
    throw new RangeError(`An area needs an x, a y and no negative size, not ${JSON.stringify(area)}.`);
  }
  return { x, y, radius, width, height };
}

/** Whether an entity's shape, centred on `x`, `y`, touches an area. */
export function touchesArea(shapes: Shapes, entity: Entity, x: number, y: number, area: Required<Area>): boolean {
  const radius = radiusOf(shapes, entity);
  if (radius === 0 && !isBox(shapes, entity)) return false;
  const width = area.width + (radius ? 0 : shapes.width[entity]);
  const height = area.height + (radius ? 0 : shapes.height[entity]);
  return covers(x - area.x, y - area.y, width, height, radius + area.radius);
}
