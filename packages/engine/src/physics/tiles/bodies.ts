import { named } from '../../names.ts';
import type { System } from '../../simulation/systems.ts';
import type { AnyTypes, Types } from '../../simulation/types.ts';
import type { World } from '../../simulation/world.ts';
import { Box, Position, Velocity } from '../../world/built-in.ts';
import { defineComponent } from '../../world/component.ts';
import { sweepBox } from './sweep.ts';
import { findFreePlace, isBoxFree, type Terrain } from './terrain.ts';

/** Makes an entity fall: pixels per second squared (1800 if omitted), up to pixels per second (900). */
export const Gravity = /* @__PURE__ */ defineComponent(
  'Gravity',
  { acceleration: 'f32', maxSpeed: 'f32' },
  { acceleration: 1800, maxSpeed: 900 },
);

/** Makes an entity collide with tiles. Each field is 1 if that side of its `Box` ran into one on the last move. */
export const Touching = /* @__PURE__ */ defineComponent('Touching', {
  left: 'u8',
  right: 'u8',
  top: 'u8',
  bottom: 'u8',
});

/** Pulls down everything that has `Gravity` and a `Velocity`. List it before the system that moves them. */
export function gravity(world: World): void {
  const { acceleration, maxSpeed } = world.columns(Gravity);
  const { y: vy } = world.columns(Velocity);
  for (const body of world.query(Gravity, Velocity)) {
    vy[body] = Math.min(vy[body] + acceleration[body] * world.tickSeconds, maxSpeed[body]);
  }
}

/**
 * Makes the system that moves everything with a `Position`, `Velocity`, `Box` and `Touching` through terrain.
 * A body loses its speed toward what it hits, and one that is inside solid cells is first moved to free space.
 */
export function tileMovement<T extends Types = AnyTypes>(getTerrain: (world: World<T>) => Terrain): System<T> {
  return named('tileMovement', (world: World<T>) => {
    const terrain = getTerrain(world);
    const { x, y } = world.columns(Position);
    const { x: vx, y: vy } = world.columns(Velocity);
    const { width, height } = world.columns(Box);
    const { left, right, top, bottom } = world.columns(Touching);
    for (const body of world.query(Position, Velocity, Box, Touching)) {
      const box = { x: x[body], y: y[body], width: width[body], height: height[body] };
      if (!isBoxFree(terrain, box)) {
        Object.assign(box, findFreePlace(terrain, box));
        world.teleport(body, box.x, box.y);
      }
      const end = sweepBox(terrain, box, vx[body] * world.tickSeconds, vy[body] * world.tickSeconds);
      x[body] = end.x;
      y[body] = end.y;
      left[body] = Number(end.left);
      right[body] = Number(end.right);
      top[body] = Number(end.top);
      bottom[body] = Number(end.bottom);
      if (end.left || end.right) vx[body] = 0;
      if (end.top || end.bottom) vy[body] = 0;
    }
  });
}
