import { createQuery, createWorld, type Entity, getStore, trait } from 'koota';
import { createMover } from '../../reference/mover.ts';
import { createStarts, forEachBirth, populate, RADIUS } from '../../reference/scene.ts';
import { tickJob } from './ticker.ts';

const Position = trait({ x: 0, y: 0 });
const Velocity = trait({ x: 0, y: 0 });
const Radius = trait({ value: 0 });
const Kind = trait({ value: 0 });
const movers = createQuery(Position, Velocity, Radius);

/** A cached query, and one loop straight over the stores. */
export default tickJob((scene) => {
  const { x, y, vx, vy, kind } = createStarts(scene.count);
  const world = createWorld();
  const spawn = (start: number): Entity =>
    world.spawn(
      Position({ x: x[start], y: y[start] }),
      Velocity({ x: vx[start], y: vy[start] }),
      Radius({ value: RADIUS }),
      Kind({ value: kind[start] }),
    );
  const entities = populate(scene, spawn, (entity) => entity.destroy());
  const replace = (slot: number, start: number): void => {
    entities[slot].destroy();
    entities[slot] = spawn(start);
  };
  const [places, speeds] = [getStore(world, Position), getStore(world, Velocity)];
  const move = createMover({ x: places.x, y: places.y, vx: speeds.x, vy: speeds.y });
  return {
    step(tick) {
      forEachBirth(scene, tick, replace);
      const found = world.query(movers);
      for (let i = 0; i < found.length; i++) move(found[i].id());
    },
    locate: (slot) => entities[slot].get(Position) as { x: number; y: number },
  };
});
