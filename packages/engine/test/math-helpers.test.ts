import * as engine from '@skitter/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const { angleTo, approach, createRandom, distance, fromAngle, noise, pow, turnTowards } = engine;
const ours = { ...engine };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const SPECIAL = [0, 1, -1, 2, -2, 0.5, 3, Infinity, -Infinity, NaN];

function expectClose(actual, expected, digits) {
  if (!Number.isFinite(expected)) expect(actual).toBe(expected);
  else expect(Math.abs(actual - expected)).toBeLessThanOrEqual(Math.abs(expected) * 10 ** -digits + 1e-307);
}

test.each([
  ['exp', between(-800, 800), 15],
  ['log', fc.double(), 15],
  ['log2', fc.double(), 14],
  ['log10', fc.double(), 14],
  ['tan', between(-1.5, 1.5), 14],
  ['atan', fc.double(), 14],
  ['asin', between(-1.1, 1.1), 14],
  ['acos', between(-1.1, 1.1), 14],
])("%s agrees with Math's", (name, numbers, digits) => {
  const agrees = (x) => expectClose(ours[name](x), Math[name](x), digits);
  fc.assert(fc.property(numbers, agrees), { numRuns: 1000 });
  SPECIAL.forEach(agrees);
});

test("pow agrees with Math's, and is exact where the result is", () => {
  const agrees = (base, exponent) => expectClose(pow(base, exponent), base ** exponent, 12);
  fc.assert(fc.property(between(-50, 50), fc.oneof(between(-30, 30), fc.integer({ min: -30, max: 30 })), agrees));
  for (const base of SPECIAL) for (const exponent of SPECIAL) agrees(base, exponent);
  expect([pow(2, 53), pow(10, 15), pow(10, -2), pow(49, 0.5), pow(2, -1074)]).toEqual([2 ** 53, 1e15, 0.01, 7, 5e-324]);
  expect([engine.log10(1000), engine.log2(2 ** 29), engine.log(1), engine.exp(0)]).toEqual([3, 29, 0, 1]);
});

test('shuffle gives every order equally often', () => {
  const random = createRandom(1);
  const counts = {};
  for (let i = 0; i < 12_000; i++) {
    const order = random.shuffle([1, 2, 3]).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 2000)).toBeLessThan(150);
  expect(random.shuffle([])).toEqual([]);
});

test("a stream continues from another's state", () => {
  const [first, second] = [createRandom(1), createRandom(2)];
  second.setState(first.getState());
  expect(second.next()).toBe(first.next());
  expect(() => second.setState([1, 2])).toThrow('random state');
});

test('approach arrives exactly, and turnTowards takes the short way', () => {
  expect([approach(0, 10, 3), approach(9, 10, 3), approach(0, -10, 3), approach(0, 5, Infinity)]).toEqual([
    3, 10, -3, 5,
  ]);
  expect(() => approach(0, 1, -1)).toThrow('0 or more');
  const gap = (a, b) => Math.abs(Math.atan2(Math.sin(a - b), Math.cos(a - b)));
  fc.assert(
    fc.property(between(-20, 20), between(-20, 20), between(0, 4), (from, to, most) => {
      const turned = turnTowards(from, to, most);
      expect(Math.abs(turned - from)).toBeCloseTo(Math.min(most, gap(from, to)), 9);
      expect(gap(turned, to)).toBeCloseTo(Math.max(gap(from, to) - most, 0), 9);
    }),
  );
  expect([distance({ x: 1, y: 1 }, { x: 4, y: 5 }), angleTo({ x: 1, y: 1 }, { x: 1, y: 5 })]).toEqual([5, Math.PI / 2]);
});

test('noise is smooth, fills 0 to 1, and differs with every part of the seed', () => {
  fc.assert(
    fc.property(between(-1e4, 1e4), between(-1e4, 1e4), fc.maxSafeNat(), (x, y, seed) => {
      expect(Math.abs(noise(x, y, seed) - noise(x + 0.01, y + 0.01, seed))).toBeLessThan(0.031);
    }),
  );
  const values = Array.from({ length: 4000 }, (_, at) => noise(at % 64, at >> 6));
  const tenths = Array.from({ length: 10 }, (_, n) => values.filter((value) => Math.floor(value * 10) === n).length);
  for (const count of tenths) expect(Math.abs(count - 400)).toBeLessThan(70);
  expect(new Set([0, 1, 2 ** 32, 2 ** 32 + 1].map((seed) => noise(0.5, 0, seed))).size).toBe(4);
});

test('fromAngle leads to the point that angleTo and distance describe', () => {
  const [ship, rock] = [
    { x: 10, y: 20 },
    { x: -20, y: 60 },
  ];
  const { x, y } = fromAngle(angleTo(ship, rock), distance(ship, rock), ship);
  expect([x, y]).toEqual([expect.closeTo(rock.x, 9), expect.closeTo(rock.y, 9)]);
  expect(fromAngle(Math.PI / 2, 5)).toEqual({ x: 0, y: 5 });
});
