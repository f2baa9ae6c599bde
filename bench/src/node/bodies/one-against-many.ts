import { deepEqual, ok } from 'node:assert/strict';
import { type Entity, forEachOverlap, Position, Radius, type World } from '@skitter/engine';
import { heroAt } from '../../reference/horde.ts';
import type { Job } from '../job.ts';
import { Enemy, enemiesWithin, type Field, Hero, loadField } from './field.ts';

/** Large enough to touch several enemies, whose order Skitter then has to work out. */
const RADIUS = 40;

const touchJob =
  (findTouching: (world: World, hero: Entity, found: Entity[]) => void) =>
  (field: Field): Job => {
    const { world, horde } = loadField(field);
    const { x, y } = heroAt(horde.tick);
    const hero = world.spawn(Position({ x, y }), Radius({ value: RADIUS }), Hero());
    let found: Entity[];
    return {
      work() {
        found = [];
        findTouching(world, hero, found);
      },
      check() {
        deepEqual(
          found.sort((a, b) => a - b),
          enemiesWithin(horde, x, y, RADIUS),
        );
        ok(found.length > 1, 'The hero touches too few enemies.');
      },
    };
  };

export default touchJob((world, _hero, found) => forEachOverlap(world, Hero, Enemy, (_, enemy) => found.push(enemy)));

/** The limit: one loop over the columns, for circles with consecutive ids and in no special order. */
export const bareScan = touchJob((world, hero, found) => {
  const { x, y } = world.columns(Position);
  const { value: radius } = world.columns(Radius);
  const [heroX, heroY] = [x[hero], y[hero]];
  for (let enemy = 1; enemy < hero; enemy++) {
    const dx = x[enemy] - heroX;
    const dy = y[enemy] - heroY;
    const reach = radius[enemy] + RADIUS;
    if (dx * dx + dy * dy < reach * reach) found.push(enemy);
  }
});
