import { bound, type System } from '../simulation/systems.ts';
import { Box, Position, Radius, Velocity } from '../world/built-in.ts';
import type { Entity } from '../world/component.ts';
import { type Only, onlyOf } from '../world/only.ts';

/** Brings a position that is more than `margin` outside 0 to `length` round to the other side, as often as it takes. */
function around(position: number, length: number, margin: number): number {
  if (!(position < -margin || position > length + margin)) return position;
  const lap = length + 2 * margin;
  return position - Math.floor((position + margin) / lap) * lap;
}

/** Makes a `wrap` system for the entities that also match `only`. */
export function wrapping(options: Only = {}): System {
  const terms = [Position, Velocity, ...onlyOf(options)];
  return bound('wrap', (world) => {
    const { x, y } = world.columns(Position);
    const { components, size } = world.game;
    const circles = components.includes(Radius) ? world.columns(Radius) : undefined;
    const boxes = components.includes(Box) ? world.columns(Box) : undefined;
    const reach = (entity: Entity, side: 'width' | 'height'): number => {
      if (circles && world.has(entity, Radius) && circles.value[entity] > 0) return circles.value[entity];
      return boxes && world.has(entity, Box) ? Math.max(boxes[side][entity] / 2, 0) : 0;
    };
    return () => {
      for (const entity of world.query(...terms)) {
        if (x[entity] >= 0 && x[entity] <= size.width && y[entity] >= 0 && y[entity] <= size.height) continue;
        const nextX = around(x[entity], size.width, reach(entity, 'width'));
        const nextY = around(y[entity], size.height, reach(entity, 'height'));
        if (nextX !== x[entity] || nextY !== y[entity]) world.teleport(entity, nextX, nextY);
      }
    };
  });
}

/**
 * Teleports everything that has a `Position` and `Velocity` to the opposite side, once its `Radius` or `Box` has wholly
 * left the field. List it after `movement` and after collisions, which then see the path that led out.
 */
export const wrap: System = /* @__PURE__ */ wrapping();
