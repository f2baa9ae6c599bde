import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSearch } from '../../site/swarm/search.ts';

/** A device on which `limit` critters take a sixtieth of a second to draw. */
function searchOn(displayHz, limit) {
  const search = createSearch(1_000_000);
  for (let nowMs = 0; !search.isDone; nowMs += Math.max(1000 / displayHz, (search.count / limit) * (1000 / 60))) {
    search.frame(nowMs);
    if (nowMs > 1e6) throw new Error('The search does not end.');
  }
  return search.count;
}

test('finds the limit to within 5%, whatever the rate of the display', () => {
  const limits = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 900_000 }));
  fc.assert(
    fc.property(fc.constantFrom(59.94, 60, 75, 144, 240), limits, (displayHz, limit) => {
      expect(Math.abs(searchOn(displayHz, limit) / limit - 1)).toBeLessThan(0.05);
    }),
  );
});

test('stops at a million', () => expect(searchOn(60, 5e6)).toBe(1_000_000));

test('finds nothing on a display slower than 60 Hz', () => expect(searchOn(30, 5e6)).toBe(0));

test('does not hold a pause against a swarm', () => {
  const search = createSearch(1000);
  for (let frame = 0; frame < 40; frame++) search.frame(frame * 16);
  search.retry();
  for (let frame = 0; frame < 90; frame++) search.frame(60_000 + frame * 16);
  expect(search).toMatchObject({ isDone: true, count: 1000 });
});
