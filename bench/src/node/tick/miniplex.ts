import { World } from 'miniplex';
import { createStarts, forEachBirth, HEIGHT, populate, RADIUS, TICK_SECONDS, WIDTH } from '../../reference/scene.ts';
import { tickJob } from './ticker.ts';

type Critter = Record<'x' | 'y' | 'vx' | 'vy' | 'radius' | 'kind', number>;

/** Flat objects, which are faster than a nested one per component, in one loop over a connected query. */
export default tickJob((scene) => {
  const { x, y, vx, vy, kind } = createStarts(scene.count);
  const world = new World<Critter>();
  const movers = world.with('x', 'vx', 'radius').connect();
  const spawn = (start: number): Critter =>
    world.add({ x: x[start], y: y[start], vx: vx[start], vy: vy[start], radius: RADIUS, kind: kind[start] });
  const entities = populate(scene, spawn, (entity) => world.remove(entity));
  const replace = (slot: number, start: number): void => {
    world.remove(entities[slot]);
    entities[slot] = spawn(start);
  };
  const [seconds, min, right, bottom] = [TICK_SECONDS, RADIUS, WIDTH - RADIUS, HEIGHT - RADIUS];
  return {
    step(tick) {
      forEachBirth(scene, tick, replace);
      const found = movers.entities;
      for (let i = 0; i < found.length; i++) {
        const critter = found[i];
        critter.x += critter.vx * seconds;
        critter.y += critter.vy * seconds;
        if (critter.x < min || critter.x > right) {
          critter.x = 2 * (critter.x < min ? min : right) - critter.x;
          critter.vx = -critter.vx;
        }
        if (critter.y < min || critter.y > bottom) {
          critter.y = 2 * (critter.y < min ? min : bottom) - critter.y;
          critter.vy = -critter.vy;
        }
      }
    },
    locate: (slot) => entities[slot],
  };
});
