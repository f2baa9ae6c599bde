import { deepEqual } from 'node:assert/strict';
import { type Area, type Entity, entitiesAt, spatialIndex, type World } from '@skitter/engine';
import type { Job } from '../job.ts';
import { Enemy, enemiesWithin, type Field, loadField } from './field.ts';

const AREAS = 200;
const RADIUS = 80;

/** Each area is centred on an enemy, so most lie where the crowd is. */
const areasJob =
  (findAll: (world: World, areas: Area[]) => Entity[][]) =>
  (field: Field): Job => {
    const { world, step, horde } = loadField(field);
    const areas = horde.enemies.slice(0, AREAS).map(({ x, y }) => ({ x, y, radius: RADIUS }));
    let found: Entity[][];
    return {
      prepare: step,
      work: () => (found = findAll(world, areas)),
      check: () =>
        deepEqual(
          found,
          areas.map(({ x, y }) => enemiesWithin(horde, x, y, RADIUS)),
        ),
    };
  };

export default areasJob((world, areas) => {
  const enemies = spatialIndex(world, Enemy);
  return areas.map((area) => enemies.at(area));
});

export const oneByOne = areasJob((world, areas) => areas.map((area) => entitiesAt(world, area, Enemy)));
