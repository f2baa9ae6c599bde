import { createHash } from 'node:crypto';
import { Box, createRandom, defineComponent, forEachContact, forEachOverlap, Position, Radius } from '@skitter/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundedSide, safeDistance } from '../src/physics/contacts/rounding.ts';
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

/**
 * One large body among thousands of circles. So far from the origin, the least change in the widest AABB changes the order.
 * A few circles lie across a power of two, where their AABBs are rounded up most, and a few are odd in some other way.
 */
function searchCrowd(seed, note) {
  const { world } = startGame({ components: [Position, Radius, Box, Red], capacity: 5000 }, { seed });
  const { random } = world;
  const spread = random.pick([3000, 50_000, 100_000]);
  const sizes = random.pick([
    [10],
    [10.3],
    [0.7],
    [9, 10.1, 12],
    Array.from({ length: 99 }, () => random.range(8, 15)),
  ]);
  const hasGaps = random.chance(0.3);
  const nearPower = () => random.pick([-1, 1]) * (1 << random.int(9, 19)) + random.range(-12, 12);
  const far = (i) => (i > 600 && random.chance(0.001) ? nearPower() : random.range(-spread, spread));
  const near = () => spread * 0.9 + random.range(-100, 100);
  for (let i = 0; i < 3000; i++) {
    const [x, y] = i % 60 ? [far(i), random.chance(0.001) ? NaN : far(i)] : [near(), near()];
    const entity = spawnAt(world, 0, 0, Radius({ value: random.chance(0.0005) ? 15.5 : random.pick(sizes) }));
    for (const column of [world.columns(Position), world.previous]) [column.x[entity], column.y[entity]] = [x, y];
    if (seed % 4 === 0 && i === 2500) world.columns(Position).x[entity] += 1.5;
    if (hasGaps && random.chance(0.1)) world.spawn();
  }
  spawnAt(world, near(), near(), Radius({ value: 90 }), Red());
  for (const forEach of [forEachContact, forEachOverlap])
    forEach(world, Red, Red.not, (_, b) => note(Float64Array.of(b)));
}

// This hash is from version 0.1 too, which looked closely at every body.
test('one body meets a crowd in that order, though most of the crowd is skipped', () => {
  const sum = createHash('sha256');
  for (let seed = 0; seed < 150; seed++) searchCrowd(seed, (entity) => sum.update(entity));
  expect(sum.digest('hex').slice(0, 16)).toBe('1cc3f22a1b636cca');
});

// The order shows a wrong distance only where a rare circle lies, so this asks the function itself.
test('no circle within the safe distance has a wider AABB', () => {
  const radii = fc.oneof(fc.float({ min: 0.25, max: 60, noNaN: true }), fc.integer({ min: 1, max: 40 }));
  let tried = 0;
  fc.assert(
    fc.property(radii, fc.integer({ min: 8, max: 20 }), fc.integer(), (radius, exponent, seed) => {
      const random = createRandom(seed >>> 0);
      const around = (power) => Math.fround(random.pick([power, 1.5 * power]) + random.range(-radius, radius));
      const side = Math.max(...Array.from({ length: 6 }, () => roundedSide(around(1 << exponent), radius)));
      const distance = Math.fround(safeDistance(radius, side));
      const centres = Array.from({ length: 400 }, () => around(1 << random.int(exponent - 4, exponent + 3)));
      const safe = centres.filter((centre) => Math.abs(centre) < distance);
      tried += safe.length;
      expect(safe.filter((centre) => roundedSide(centre, radius) > side)).toEqual([]);
    }),
    { numRuns: 2000 },
  );
  expect(tried).toBeGreaterThan(100_000);
});
