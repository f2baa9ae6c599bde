import { atan2, clamp, cos, createRandom, hypot, lerp, sin } from '@skitter/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

/** Doubles from the whole range, which are mostly tiny, and evenly spread ones. */
const upTo = (max) =>
  fc.oneof(
    fc.double({ min: -max, max, noNaN: true }),
    fc.integer().map((whole) => (whole / 2 ** 31) * max),
  );

describe('trigonometry', () => {
  test('sin and cos agree with Math', () => {
    fc.assert(
      fc.property(upTo(1000), (angle) => {
        expect(sin(angle)).toBeCloseTo(Math.sin(angle), 12);
        expect(cos(angle)).toBeCloseTo(Math.cos(angle), 12);
      }),
      { numRuns: 1000 },
    );
  });

  test('quarter turns are exact', () => {
    const angles = [-1, 0, 1, 2, 3, 4].map((quarters) => (quarters * Math.PI) / 2);
    expect(angles.map(sin)).toEqual([-1, 0, 1, 0, -1, 0]);
    expect(angles.map(cos)).toEqual([0, 1, 0, -1, 0, 1]);
  });

  test('atan2 and hypot agree with Math, taking -0 as 0', () => {
    const side = fc.oneof(upTo(1e4), fc.constantFrom(0, -0, 1, -1));
    fc.assert(
      fc.property(side, side, (y, x) => {
        expect(atan2(y, x)).toBeCloseTo(Math.atan2(y + 0, x + 0), 13);
        expect(hypot(x, y)).toBeCloseTo(Math.hypot(x, y), 10);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('random', () => {
  const draw = (count, next) => Array.from({ length: count }, () => next());

  test('each seed has a stream of its own, and the same one every time', () => {
    const seeds = [0, 1, 2, 2 ** 32, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER];
    const streams = () => seeds.map((seed) => draw(3, createRandom(seed).next));
    expect(streams()).toEqual(streams());
    expect(new Set(streams().flat()).size).toBe(18);
  });

  test('int, pick and chance are even, even on the first draw of neighbouring seeds', () => {
    let seed = 0;
    const { int, pick, chance } = createRandom(1);
    const dice = [() => int(-2, 1), () => pick([-2, -1, 0, 1]), () => createRandom(seed++).int(-2, 1)];
    for (const die of dice) {
      const rolls = draw(8000, die);
      expect([...new Set(rolls)].sort((a, b) => a - b)).toEqual([-2, -1, 0, 1]);
      for (const face of new Set(rolls))
        expect(rolls.filter((roll) => roll === face).length / 8000).toBeCloseTo(0.25, 1);
    }
    expect(draw(8000, () => chance(0.1)).filter(Boolean).length / 800).toBeCloseTo(1, 0);
  });

  test('range stays inside its ends', () => {
    const { range } = createRandom(2);
    const values = draw(2000, () => range(-3, 5));
    expect([Math.floor(Math.min(...values)), Math.floor(Math.max(...values))]).toEqual([-3, 4]);
  });
});

test('clamp and lerp', () => {
  expect([-1, 2, 9].map((value) => clamp(value, 0, 5))).toEqual([0, 2, 5]);
  expect([0, 0.25, 1].map((amount) => lerp(4, 12, amount))).toEqual([4, 6, 12]);
});
