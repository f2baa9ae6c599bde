import { addComponent, addEntity, commitRemovals, createWorld, registerQuery, removeEntity } from 'bitecs';
import { createMover } from '../../reference/mover.ts';
import { copyCritter, createColumns, createStarts, forEachBirth, populate, RADIUS } from '../../reference/scene.ts';
import { tickJob } from './ticker.ts';

/** Tuned by hand: typed arrays, a query registered once, and one loop that is compiled for those arrays. */
export default tickJob((scene) => {
  const starts = createStarts(scene.count);
  const columns = createColumns(scene.count * (scene.holes ? 3 : 1) + 1);
  const Position = { x: columns.x, y: columns.y };
  const Velocity = { x: columns.vx, y: columns.vy };
  const Radius = { value: new Float32Array(columns.x.length) };
  const Kind = { value: columns.kind };
  const world = createWorld();
  const movers = registerQuery(world, [Position, Velocity, Radius]);
  const move = createMover(columns);

  const spawn = (start: number): number => {
    const entity = addEntity(world);
    addComponent(world, entity, Position);
    addComponent(world, entity, Velocity);
    addComponent(world, entity, Radius);
    addComponent(world, entity, Kind);
    copyCritter(starts, start, columns, entity);
    Radius.value[entity] = RADIUS;
    return entity;
  };
  const entities = populate(scene, spawn, (entity) => removeEntity(world, entity));
  const replace = (slot: number, start: number): void => {
    removeEntity(world, entities[slot]);
    entities[slot] = spawn(start);
  };
  return {
    step(tick) {
      forEachBirth(scene, tick, replace);
      commitRemovals(world);
      const { dense } = movers;
      for (let i = 0; i < dense.length; i++) move(dense[i]);
    },
    locate: (slot) => ({ x: Position.x[entities[slot]], y: Position.y[entities[slot]] }),
  };
});
