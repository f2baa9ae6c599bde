import { Box, defineComponent, Mass, movement, Position, Radius, Velocity } from '@skitter/engine';
import fc from 'fast-check';
import { startGame } from './small-game.ts';

export const Red = defineComponent('Red');
export const Blue = defineComponent('Blue');

export const start = (systems = [movement], capacity = 1000) =>
  startGame({ components: [Position, Velocity, Radius, Box, Mass, Red, Blue], capacity, systems });

/** Writes the place straight into the columns, which take even NaN. */
export function spawnAt(world, x, y, ...parts) {
  const entity = world.spawn(Position(), ...parts);
  const now = world.columns(Position);
  now.x[entity] = world.previous.x[entity] = x;
  now.y[entity] = world.previous.y[entity] = y;
  return entity;
}

export const circle = (world, x, y, value = 0, ...parts) => spawnAt(world, x, y, Radius({ value }), ...parts);
export const box = (world, x, y, width, height, ...parts) =>
  world.spawn(Position({ x, y }), Box({ width, height }), ...parts);
export const perTick = (x, y = 0) => Velocity({ x: x * 60, y: y * 60 });

export function found(search, world, ...sets) {
  const contacts = [];
  search(world, ...sets, (a, b, { normalX, normalY, time, depth }) =>
    contacts.push({ a, b, normalX, normalY, time, depth }),
  );
  return contacts;
}

/** The distance between two bodies' edges at a moment of the tick; negative if they overlap. */
export function gap(world, a, b, time = 1) {
  const now = world.columns(Position);
  const { width, height } = world.columns(Box);
  const { value: radius } = world.columns(Radius);
  const at = (axis, entity) => world.previous[axis][entity] * (1 - time) + now[axis][entity] * time;
  const x = Math.abs(at('x', a) - at('x', b)) - (width[a] + width[b]) / 2;
  const y = Math.abs(at('y', a) - at('y', b)) - (height[a] + height[b]) / 2;
  return (x > 0 && y > 0 ? Math.sqrt(x * x + y * y) : Math.max(x, y)) - radius[a] - radius[b];
}

/** A scene of mixed shapes and sizes, with crowds on single spots and bodies far away. */
export const scenes = (maxCount, speed) =>
  fc
    .record({
      seed: fc.nat(),
      count: fc.integer({ min: 0, max: maxCount }),
      spread: fc.constantFrom(8, 100, 1000),
      sizes: fc.subarray([0.25, 1, 3, 12, 700], { minLength: 1 }),
    })
    .map(({ seed, count, spread, sizes }) => () => {
      const simulation = start();
      simulation.restart({ seed });
      const { world } = simulation;
      const { random } = world;
      const place = () =>
        random.chance(0.1) ? random.pick([0, 0, 5e6, -1e12, 1e30]) : random.int(-spread * 4, spread * 4) / 4;
      const size = () => random.pick(sizes) * random.int(1, 3);
      for (let i = 0; i < count; i++) {
        const pace = () => (random.chance(0.7) ? random.range(-speed, speed) : 0);
        const parts = [perTick(pace(), pace()), ...random.pick([[Red()], [Blue()], [Red(), Blue()], []])];
        if (random.chance(0.5)) circle(world, place(), place(), size(), ...parts);
        else box(world, place(), place(), size(), size(), ...parts);
      }
      simulation.step();
      return world;
    });
