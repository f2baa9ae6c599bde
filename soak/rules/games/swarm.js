import { swarm } from '@skitter/game';
import { must } from '../invariants.js';
import { expectOnField } from './critters.js';

const CROWD = 3000;

export default {
  game: swarm,
  most: { entities: CROWD, stateCharacters: 100, snapshotBytes: 200_000 },
  features: ['empty', 'collisions', 'shrunk', 'grown back'],
  options: (random) => ({ count: random.int(1, 200) }),
  command(world, random) {
    if (random.chance(0.3)) return { type: 'setColliding', colliding: random.chance(0.5) };
    if (world.state.count < 200 && random.chance(0.7)) return undefined;
    return { type: 'setCount', count: random.int(1, random.chance(0.02) ? CROWD : random.pick([3, 60])) };
  },
  outOfRange: [-1, 0.5, 1_000_001, 1e300].map((count) => ({ type: 'setCount', count })),
  check(world, before, reach) {
    const { count, colliding, radius } = world.state;
    must(count === world.query().length, 'the count is the number of critters');
    must(radius > 0 && (colliding ? radius <= 16 : radius === 16), 'only colliding critters shrink');
    expectOnField(world);
    if (count === 0 && before.count) reach('empty');
    if (colliding && !before.colliding) reach('collisions');
    if (radius !== before.radius) reach(radius < before.radius ? 'shrunk' : 'grown back');
  },
};
