import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accumulate, createTimestep } from '../../src/runner/timestep.ts';

test('however time is cut into frames, none is lost or gained, and alpha stays from 0 to 1', () => {
  const frames = fc.array(fc.double({ min: 0, max: 250, noNaN: true }), { maxLength: 200 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1000 }), frames, (tickRate, frames) => {
      const timestep = createTimestep(tickRate);
      let ticks = 0;
      for (const elapsedMs of frames) {
        ticks += accumulate(timestep, elapsedMs);
        expect(timestep.alpha >= 0 && timestep.alpha <= 1).toBe(true);
      }
      const totalMs = frames.reduce((sum, each) => sum + each, 0);
      expect(ticks - 1 + timestep.alpha).toBeCloseTo((totalMs * tickRate) / 1000, 6);
    }),
  );
});

test('no time brings no tick', () => {
  expect(accumulate(createTimestep(60), 0)).toBe(0);
});

test.each([Number.NaN, -1, Infinity, undefined])('%s ms is refused, and the accumulator is unharmed', (elapsedMs) => {
  const timestep = createTimestep(60);
  expect(() => accumulate(timestep, elapsedMs)).toThrow('The elapsed time must be');
  expect(accumulate(timestep, 1000)).toBe(60);
});
