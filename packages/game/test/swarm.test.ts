import { createSimulation, entitiesAt, forEachOverlap, Kind, Position, Radius, Velocity } from '@skitter/engine';
import { swarm } from '@skitter/game';
import { expect, test } from 'vitest';

const start = (count) => createSimulation(swarm, { seed: 7, options: { count }, capacity: 20_000 });
const setCount = (...counts) => ({ commands: counts.map((count) => ({ type: 'setCount', count })) });
const setColliding = (colliding) => ({ commands: [{ type: 'setColliding', colliding }] });
const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
const radiiOf = (world) => [...new Set(world.query().map((critter) => world.get(critter, Radius).value))];
const speedsOf = (world) => world.query().map((critter) => Math.abs(world.get(critter, Velocity).x));

test('a thousand critters of both kinds are spread over the field, with room for a million', () => {
  const { world } = createSimulation(swarm, { seed: 1 });
  expect([world.query(Kind).length, world.state.count, world.capacity, radiiOf(world)]).toEqual([
    1000,
    1000,
    1_000_000,
    [16],
  ]);
  expect(world.query().filter((critter) => world.get(critter, Kind).value)).toHaveLength(500);
  for (const x of [320, 960]) {
    for (const y of [180, 540])
      expect(entitiesAt(world, { x, y, width: 600, height: 320 }).length).toBeGreaterThan(200);
  }
});

test.each([0, -1, 2.5, 1_000_001])('a count of %d is refused, and the swarm stays', (count) => {
  const message = `a whole number from 1 to 1,000,000, not ${count}`;
  expect(() => start(count)).toThrow(message);
  const { world, step } = start(5);
  expect(() => step(setCount(count))).toThrow(message);
  step();
  expect(world.query()).toHaveLength(5);
});

test('a new count adds or removes only the difference, and ids stay dense', () => {
  const { world, step } = start(100);
  const kept = upTo(40).map(world.ref);
  step(setCount(1, 40));
  expect(world.query()).toEqual(upTo(40));
  step(setCount(300));
  expect([world.query(), world.state.count, kept.map(world.deref)]).toEqual([upTo(300), 300, upTo(40)]);
});

test('a click pops the critters near it, and their ids are used again', () => {
  const { world, step } = start(2000);
  const near = entitiesAt(world, { x: 600, y: 300, radius: 32 });
  const click = { x: 600, y: 300 };
  expect(step({ clicks: [{ x: 99, y: 99, button: 2 }, click, click] })).toEqual([
    { type: 'popped', ...click, count: near.length },
    { type: 'cue', sound: 'pop' },
  ]);
  expect([near.some((critter) => world.has(critter)), world.state.count]).toEqual([false, 2000 - near.length]);
  step(setCount(2000));
  expect(world.query()).toEqual(upTo(2000));
});

test('the last critter can be popped, and more can come', () => {
  const { world, step } = start(1);
  step({ ...setColliding(true), clicks: [world.get(1, Position)] });
  expect(world.state).toEqual({ count: 0, colliding: true, radius: 16 });
  step(setCount(3));
  expect(world.query()).toHaveLength(3);
});

test('colliding critters shrink to cover a quarter of the field, and grow back', () => {
  const { world, step } = start(10);
  step(setColliding(true));
  expect(radiiOf(world)).toEqual([16]);
  step(setCount(10_000));
  expect(radiiOf(world)).toEqual([world.state.radius]);
  expect((10_000 * Math.PI * world.state.radius ** 2) / (1280 * 720)).toBeCloseTo(0.25);
  step(setColliding(false));
  expect([world.state.radius, radiiOf(world)]).toEqual([16, [16]]);
});

test.each([false, true])('with colliding %s, critters stay on the field and meet accordingly', (colliding) => {
  const { world, step } = start(250);
  const speeds = speedsOf(world);
  step(setColliding(colliding));
  for (let tick = 0; tick < 120; tick++) step();
  const { x, y } = world.columns(Position);
  expect(world.query().filter((id) => Math.abs(x[id] - 640) > 624 || Math.abs(y[id] - 360) > 344)).toEqual([]);
  let deep = 0;
  forEachOverlap(world, Kind, (_a, _b, { depth }) => {
    if (depth > 16) deep++;
  });
  expect([deep === 0, speedsOf(world).some((speed, i) => speed !== speeds[i])]).toEqual([colliding, colliding]);
});
