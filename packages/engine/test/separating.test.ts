import {
  createSimulation,
  forEachOverlap,
  hash,
  Mass,
  movement,
  Position,
  restore,
  separating,
  snapshot,
} from '@skitter/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Blue, box, circle, found, gap, perTick, Red, scenes, start } from './bodies.ts';

const placeOf = (world, entity) => Object.values(world.get(entity, Position));
const run = ({ step }, ticks) => {
  for (let tick = 0; tick < ticks; tick++) step();
};

test('a pair shares its overlap by mass, and others are left alone', () => {
  const { world, step } = start([separating({ only: [Red] })]);
  const bodies = [
    circle(world, 0, 0, 10, Red()),
    circle(world, 12, 0, 10, Red()),
    circle(world, 0, 100, 10, Red(), Mass({ value: 3 })),
    box(world, 12, 100, 20, 20, Red()),
    circle(world, 0, 200, 10, Red(), Mass({ value: Infinity })),
    circle(world, 12, 200, 10, Red()),
    circle(world, 1, 1, 10),
  ];
  step();
  expect(bodies.map((body) => placeOf(world, body)[0])).toEqual([-4, 16, -2, 18, 0, 20, 1]);
});

test('every lone pair is parted, wherever it is and whatever its sizes', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 300 }), fc.boolean(), (seed, count, hasBoxes) => {
      const simulation = start([separating()]);
      simulation.restart({ seed });
      const { world } = simulation;
      const { random } = world;
      const spawn = (x, y, r) =>
        hasBoxes && random.chance(0.5) ? box(world, x, y, 2 * r, 2 * r) : circle(world, x, y, r);
      const pairs = Array.from({ length: count }, (_, i) => {
        const [x, y] = [
          (i % 17) * 500 - 4000 + random.range(0, 99),
          Math.floor(i / 17) * 500 - 900 + random.range(0, 99),
        ];
        const [r, otherR] = [random.pick([4, 5, 12, 40]), random.pick([4, 5, 12])];
        const angle = random.range(0, 7);
        return [
          spawn(x, y, r),
          spawn(x + Math.cos(angle) * (r + otherR - 1), y + Math.sin(angle) * (r + otherR - 1), otherR),
        ];
      });
      run(simulation, 8);
      expect(pairs.filter(([a, b]) => !(Math.abs(gap(world, a, b)) < 0.01))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test('only bodies near an overlap move, and all stay finite', () => {
  fc.assert(
    fc.property(scenes(120, 0), (build) => {
      const world = build();
      const before = world.query().map((body) => placeOf(world, body));
      const isCalm = found(forEachOverlap, world, Red).length === 0;
      separating({ only: [Red] })(world);
      for (const [i, body] of world.query().entries()) {
        if (isCalm || !world.has(body, Red)) expect(placeOf(world, body)).toEqual(before[i]);
        else expect(placeOf(world, body).every(Number.isFinite)).toBe(true);
      }
    }),
    { numRuns: 40 },
  );
});

test('a crowd that presses on a thin immovable wall never gets through', () => {
  const simulation = start([movement, separating({ only: [Red], immovable: Blue })]);
  const { world } = simulation;
  const wall = box(world, 0, 0, 1, 9000, Blue(), Red());
  for (let i = 0; i < 600; i++)
    circle(world, world.random.range(-60, -9), world.random.range(-60, 60), 5, Red(), perTick(0.4));
  run(simulation, 120);
  expect(placeOf(world, wall)).toEqual([0, 0]);
  expect(Math.max(...world.query(Blue.not).map((body) => placeOf(world, body)[0]))).toBeCloseTo(-5.5);
});

test('bodies on one spot spread out in every direction until none overlap', () => {
  const simulation = start([separating()]);
  const { world } = simulation;
  for (let i = 0; i < 200; i++) circle(world, 7, 7, 5);
  run(simulation, 300);
  expect(Math.max(0, ...found(forEachOverlap, world, []).map(({ depth }) => depth))).toBeLessThan(0.1);
  for (const axis of [0, 1]) {
    const places = world.query().map((body) => placeOf(world, body)[axis]);
    expect(Math.max(...places) - Math.min(...places)).toBeGreaterThan(120);
  }
});

test('20,000 on one spot all begin to part', () => {
  const simulation = start([separating()], 20_000);
  const { world } = simulation;
  for (let i = 0; i < 20_000; i++) circle(world, 0, 0, 10);
  run(simulation, 3);
  expect(new Set(world.query().map((body) => placeOf(world, body).join())).size).toBeGreaterThan(19_900);
});

test('a restored crowd has the same future', () => {
  const original = start([movement, separating()]);
  const { world } = original;
  for (let i = 0; i < 500; i++)
    circle(world, world.random.range(0, 99), 0, world.random.pick([3, 4, 20]), perTick(i % 3));
  run(original, 5);
  const copy = createSimulation(original.game);
  restore(copy, snapshot(original));
  for (const simulation of [original, copy]) run(simulation, 10);
  expect(hash(copy)).toBe(hash(original));
});

test('a mass of 0 is refused', () => {
  const { world, step } = start([separating()]);
  circle(world, 0, 0, 5, Mass({ value: 0 }));
  expect(step).toThrow('has a Mass of 0');
});
