import { bound, type System } from '../simulation/systems.ts';
import { Position, Velocity } from '../world/built-in.ts';
import type { Term } from '../world/component.ts';

/** Makes a `movement` system for the entities that also match `only`. */
export function moving({ only = [] }: { readonly only?: readonly Term[] } = {}): System {
  return bound('movement', (world) => {
    const position = world.columns(Position);
    const velocity = world.columns(Velocity);
    return () => {
      const { x, y } = position;
      const { x: vx, y: vy } = velocity;
      const tickSeconds = 1 / world.game.tickRate;
      const movers = world.query(Position, Velocity, ...only);
      for (let i = 0, count = movers.length; i < count; i++) {
        const entity = movers[i];
        const nextX = x[entity] + vx[entity] * tickSeconds;
        const nextY = y[entity] + vy[entity] * tickSeconds;
        x[entity] = nextX;
        y[entity] = nextY;
      }
    };
  });
}

/** Moves everything that has a `Position` by its `Velocity`. */
export const movement: System = /* @__PURE__ */ moving();
