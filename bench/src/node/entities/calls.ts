import { equal } from 'node:assert/strict';
import {
  createSimulation,
  defineGame,
  type Entity,
  Kind,
  Position,
  Radius,
  type System,
  Velocity,
  type World,
} from '@skitter/engine';
import { addComponent, addEntity, commitRemovals, createWorld, query, removeEntity } from 'bitecs';
import { HEIGHT, WIDTH } from '../../reference/scene.ts';
import type { Job } from '../job.ts';

interface Calls {
  readonly count: number;
}

const spawn = (world: World, x: number): Entity =>
  world.spawn(Position({ x, y: 2 }), Velocity({ x, y: 4 }), Radius({ value: 5 }), Kind({ value: 1 }));

/** Runs a system once for each piece of work, in a world of `count` entities whose velocity has their id as its x. */
function systemJob({ count }: Calls, system: System, check: (world: World) => void): Job {
  const { world, step } = createSimulation(
    defineGame({
      id: 'bench',
      size: { width: WIDTH, height: HEIGHT },
      capacity: 2 * count,
      components: [Position, Velocity, Radius, Kind],
      systems: [system],
    }),
  );
  for (let entity = 1; entity <= count; entity++) spawn(world, entity);
  return { work: step, check: () => check(world) };
}

export function get(calls: Calls): Job {
  const { count } = calls;
  let total = 0;
  const read: System = (world) => {
    let sum = 0;
    for (let entity = 1; entity <= count; entity++) sum += world.get(entity, Velocity).x;
    total = sum;
  };
  return systemJob(calls, read, () => equal(total, (count * (count + 1)) / 2));
}

const writeJob =
  (call: 'set' | 'add') =>
  (calls: Calls): Job => {
    const write: System = (world) => {
      for (let entity = 1; entity <= calls.count; entity++) world[call](entity, Velocity({ x: world.tick, y: entity }));
    };
    return systemJob(calls, write, (world) => {
      const { x, y } = world.columns(Velocity);
      for (let entity = 1; entity <= calls.count; entity++) equal(x[entity] + y[entity], world.tick + entity);
    });
  };

export const set = writeJob('set');
export const add = writeJob('add');

/** Replaces every entity on each tick. */
export function respawn(calls: Calls): Job {
  const replace: System = (world) => {
    for (const entity of world.query(Kind)) {
      world.despawn(entity);
      spawn(world, world.tick);
    }
  };
  return systemJob(calls, replace, (world) => {
    const fresh = world
      .query(Position, Velocity, Radius, Kind)
      .filter((entity) => world.get(entity, Position).x === world.tick);
    equal(fresh.length, calls.count);
  });
}

/** The same in bitECS, with typed arrays and one query. */
export function respawnInBitecs({ count }: Calls): Job {
  const world = createWorld();
  const column = (): Float32Array => new Float32Array(2 * count + 1);
  const [position, velocity] = [0, 0].map(() => ({ x: column(), y: column() }));
  const [radius, kind] = [0, 0].map(() => ({ value: column() }));
  const components = [position, velocity, radius, kind];
  let tick = 0;
  const create = (): void => {
    const entity = addEntity(world);
    for (const component of components) addComponent(world, entity, component);
    position.x[entity] = velocity.x[entity] = tick;
    position.y[entity] = 2;
    velocity.y[entity] = 4;
    radius.value[entity] = 5;
    kind.value[entity] = 1;
  };
  for (let left = count; left; left--) create();
  return {
    work() {
      tick++;
      for (const entity of [...query(world, [kind])]) {
        removeEntity(world, entity);
        create();
      }
      commitRemovals(world);
    },
    check: () => equal([...query(world, components)].filter((entity) => position.x[entity] === tick).length, count),
  };
}
