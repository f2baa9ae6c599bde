import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSorting, sortByHeight } from '../src/draw/radix.ts';

const heights = fc.oneof(
  fc.float({ min: -1e6, max: 1e6, noNaN: true }),
  fc.integer({ min: -3, max: 3 }),
  // A crowd that has closed in on one line.
  fc.integer({ min: 0, max: 40 }).map((steps) => 360 + steps / 32768),
);

test('the order of drawing is exactly that of the heights, and ties keep the order of ids', () => {
  fc.assert(
    fc.property(fc.array(heights, { maxLength: 1500, size: 'max' }), (values) => {
      const sorting = createSorting(values.length);
      sorting.heights.set(values);
      sorting.ids.set([...values.keys()]);
      sortByHeight(sorting, 0, values.length);
      expect([...sorting.ids]).toEqual([...values.keys()].sort((a, b) => sorting.heights[a] - sorting.heights[b]));
    }),
    { seed: 1, numRuns: 60 },
  );
});
