import { covers } from '../../math/covers.ts';
import type { Point } from '../../simulation/types.ts';
import type { World } from '../../simulation/world.ts';
import { Position } from '../../world/built-in.ts';
import type { Entity, Term } from '../../world/component.ts';
import { shapesOf } from './shapes.ts';

/** A point; or a circle or an upright box, centred on that point. */
export interface Area extends Point {
  readonly radius?: number;
  readonly width?: number;
  readonly height?: number;
}

/** The entities that match every term and whose `Radius` or `Box` touches an area now, in ascending order. */
export function entitiesAt(world: World, area: Area, ...terms: Term[]): Entity[] {
  const { x, y, radius, width, height } = shapesOf(world);
  const { x: areaX, y: areaY, radius: reach = 0, width: across = 0, height: down = 0 } = area;
  if (Number.isNaN(areaX + areaY) || !(reach >= 0 && across >= 0 && down >= 0)) {
    throw new RangeError(`An area needs an x, a y and no negative size, not ${JSON.stringify(area)}.`);
  }
  const candidates = world.query(Position, ...terms);
  const found: Entity[] = [];
  for (let i = 0; i < candidates.length; i++) {
    const entity = candidates[i];
    const r = radius ? radius[entity] : 0;
    const w = width && !r ? width[entity] : 0;
    const h = height && !r ? height[entity] : 0;
    if ((r > 0 || w > 0) && covers(x[entity] - areaX, y[entity] - areaY, w + across, h + down, r + reach)) {
      found.push(entity);
    }
  }
  return found;
}
