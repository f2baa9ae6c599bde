import { createHash } from 'node:crypto';
import { Box, defineComponent, forEachContact, forEachOverlap, Position, Radius } from '@skitter/engine';
import { expect, test } from 'vitest';
import { spawnAt } from './bodies.ts';
import { startGame } from './small-game.ts';

const Red = defineComponent('Red');

/** Searches a scene in every way, pushing bodies about as they are visited, and gives each contact to `note`. */
function search(seed, note) {
  const { world } = startGame({ components: [Position, Radius, Box, Red], capacity: 6000 }, { seed });
  const { random } = world;
  const { x, y } = world.columns(Position);
  const count = random.pick([5, 17, 40, 300, 1500, 6000]);
  const spread = Math.sqrt(count) * random.pick([2, 5, 12]);
  const sizes = random.pick([[1], [2.5], [1, 1.3], [0.25, 1, 3], [1, 1, 1, 1, 1, 1, 1, 1, 9]]);
  const hasBoxes = random.chance(0.4);
  const place = () => (random.chance(0.01) ? random.pick([0, 5e6, -1e12, 1e30, NaN]) : random.range(-spread, spread));
  for (let i = 0; i < count; i++) {
    const size = random.chance(0.002) ? random.pick([0, 400]) : random.pick(sizes);
    const shape = hasBoxes && random.chance(0.5) ? Box({ width: size * 5, height: size }) : Radius({ value: size });
    const entity = spawnAt(world, place(), place(), shape, ...(random.chance(0.3) ? [Red()] : []));
    if (seed % 2) x[entity] += random.range(-3, 3);
  }
  for (const forEach of [forEachContact, forEachOverlap]) {
    for (const sets of [[Position], [Red, Red.not], [Position, Red]]) {
      forEach(world, ...sets, (a, b, { normalX, normalY, time, depth, hasParted }) => {
        // Those replays were played before such contacts were reported.
        if (hasParted) return;
        note(Float64Array.of(a, b, normalX, normalY, time, depth));
        if (a % 3 === 0) y[a] += normalY / 2;
        if ((a + b) % 97 === 0) world.despawn(b);
      });
    }
  }
}

// The hash below may never be updated: replays that players have stored depend on this order.
test('pairs come in the order that stored replays were played with', () => {
  const sum = createHash('sha256');
  let pairs = 0;
  for (let seed = 0; seed < 60; seed++) {
    search(seed, (contact) => {
      sum.update(contact);
      pairs++;
    });
  }
  expect([pairs, sum.digest('hex').slice(0, 16)]).toEqual([179_892, '5e13ed81bf467de5']);
});
