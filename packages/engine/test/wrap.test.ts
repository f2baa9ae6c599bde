import { Box, forEachContact, Kind, movement, Position, Radius, Velocity, wrap, wrapping } from '@skitter/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startGame } from './small-game.ts';

const size = { width: 100, height: 80 };
const start = (...systems) => startGame({ size, components: [Position, Velocity, Radius, Box, Kind], systems });

test.each([
  ['a circle that still shows', [Radius({ value: 10 })], [110, -10], [110, -10]],
  ['a circle', [Radius({ value: 10 })], [111, -12], [-9, 88]],
  ['a box', [Box({ width: 20, height: 4 })], [-5, 83], [-5, -1]],
  ['a circle with a box', [Radius({ value: 1 }), Box({ width: 20, height: 20 })], [-5, 40], [97, 40]],
  ['a box with a radius of 0', [Radius(), Box({ width: 20, height: 20 })], [-5, 40], [-5, 40]],
  ['a point', [], [-1, 81], [99, 1]],
])('%s wraps only once it is wholly outside', (_name, parts, [x, y], expected) => {
  const { world, step } = start(wrap);
  const body = world.spawn(Position({ x, y }), Velocity(), ...parts);
  step();
  expect(Object.values(world.get(body, Position))).toEqual(expected);
});

test('a body at any speed comes back by whole laps', () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e5, max: 1e5 }), fc.nat(200), (x, value) => {
      const { world, step } = start(wrap);
      const body = world.spawn(Position({ x }), Velocity(), Radius({ value }));
      step();
      const now = world.get(body, Position).x;
      expect(Math.abs(now - 50)).toBeLessThanOrEqual(50 + value);
      expect(Math.abs(now - x) % (100 + 2 * value)).toBe(0);
    }),
  );
});

test('a body hits nothing on its way round', () => {
  let hits = 0;
  const { world, step } = start(movement, wrap, (world) => forEachContact(world, Radius, () => hits++));
  const body = world.spawn(Position({ x: 104, y: 40 }), Velocity({ x: 120 }), Radius({ value: 5 }));
  world.spawn(Position({ x: 50, y: 40 }), Radius({ value: 5 }));
  step();
  expect([world.get(body, Position).x, hits]).toEqual([-4, 0]);
});

test('wrapping can be narrowed, and needs no shapes in the game', () => {
  const systems = [wrapping({ only: [Kind] })];
  const { world, step } = startGame({ size, components: [Position, Velocity, Kind], systems });
  const bodies = [[Velocity(), Kind()], [Velocity()], [Kind()]].map((parts) =>
    world.spawn(Position({ x: -1 }), ...parts),
  );
  step();
  expect(bodies.map((body) => world.get(body, Position).x)).toEqual([99, -1, -1]);
});
