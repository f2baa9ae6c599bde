import {
  Box,
  Crushed,
  createRandom,
  createSimulation,
  defineGame,
  Gravity,
  gravity,
  moving,
  Position,
  Solid,
  Touching,
  textMap,
  tileMovement,
  Velocity,
} from '@skitter/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const level = textMap([...Array(29).fill('.'.repeat(200)), '#'.repeat(200)], { tileSize: 8 });

const sky = textMap(Array(60).fill('.'.repeat(60)), { tileSize: 100 });

const thing = fc.record({
  role: fc.constantFrom('body', 'crate', 'lift', 'oneWayLift'),
  x: fc.integer({ min: 20, max: 300 }),
  y: fc.integer({ min: 60, max: 220 }),
  vx: fc.oneof(fc.integer({ min: -300, max: 300 }), fc.integer({ min: -6000, max: 6000 })),
  vy: fc.integer({ min: -200, max: 200 }),
  width: fc.oneof(
    { weight: 9, arbitrary: fc.integer({ min: 4, max: 70 }) },
    { weight: 1, arbitrary: fc.constant(600) },
  ),
  height: fc.integer({ min: 4, max: 40 }),
});

/** What happens to some things, tick by tick, in a level that also has a row of idle crates far away. */
function play(things, idleCrates, terrain = level) {
  const spawned = [];
  const { world, step } = createSimulation(
    defineGame({
      id: 'yard',
      size: { width: level.width, height: level.height },
      components: [Position, Velocity, Box, Gravity, Touching, Solid, Crushed],
      setup(world) {
        for (const { role, x, y, vx, vy, width, height } of things) {
          const entity = world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy }), Box({ width, height }));
          if (role !== 'body') world.add(entity, Solid({ oneWay: Number(role === 'oneWayLift') }));
          if (role === 'body' || role === 'crate') world.add(entity, Gravity(), Touching());
          spawned.push(entity);
        }
        for (let crate = 0; crate < idleCrates; crate++) {
          const place = Position({ x: 100 + 20 * crate, y: -5000 });
          world.spawn(place, Velocity(), Box({ width: 8, height: 8 }), Touching(), Solid());
        }
      },
      systems: [moving({ only: Touching.not }), gravity, tileMovement(() => terrain)],
    }),
  );
  return Array.from({ length: 25 }, () => {
    step();
    return spawned.map((entity) => [world.get(entity, Position), world.has(entity, Crushed)]);
  });
}

test('lifts, crates and riders move alike however many others there are in the level', () => {
  fc.assert(
    fc.property(fc.array(thing, { minLength: 6, maxLength: 16, size: 'max' }), (things) => {
      expect(play(things, 20)).toEqual(play(things, 0));
    }),
    { seed: 4, numRuns: 80 },
  );
});

/** A lift, with crates and then bodies lowered onto it one by one. Many of them touch at the sides, or bridge a gap. */
function pileUp(random, lift) {
  const things = [{ ...lift, x: 3000, y: 3000, width: 200, height: 8 }];
  for (const role of [...Array(random.int(1, 7)).fill('crate'), ...Array(random.int(0, 2)).fill('body')]) {
    const [x, width, height] = [3000 + 4 * random.int(-8, 8), random.pick([8, 16, 32]), random.pick([8, 16])];
    const below = things.filter((other) => other.role !== 'body' && Math.abs(other.x - x) < (other.width + width) / 2);
    const floor = Math.min(...below.map((other) => other.y - other.height / 2));
    things.push({ role, x, y: floor - height / 2, vx: 0, vy: 0, width, height });
  }
  return random.shuffle(things);
}

test('a pile of crates and riders keeps its shape on a lift at any speed, whatever the order of their ids', () => {
  const speed = fc.oneof(fc.integer({ min: -200, max: 200 }), fc.integer({ min: -6000, max: 6000 }), fc.constant(0));
  const lifts = fc.record({ role: fc.constantFrom('lift', 'oneWayLift'), vx: speed, vy: speed });
  fc.assert(
    fc.property(fc.nat(), lifts, fc.constantFrom(0, 20), (seed, lift, idleCrates) => {
      const things = pileUp(createRandom(seed), lift);
      for (const [tick, places] of play(things, idleCrates, sky).entries()) {
        const seconds = (tick + 1) / 60;
        const strays = places.filter(([{ x, y }, isCrushed], at) => {
          const error = Math.hypot(things[at].x + lift.vx * seconds - x, things[at].y + lift.vy * seconds - y);
          return isCrushed || !(error < 0.05);
        });
        expect(strays).toEqual([]);
      }
    }),
    { numRuns: 300 },
  );
});

test('a wall holds back the top of a stack, and the rest rides on', () => {
  const box = { x: 3000, vx: 0, vy: 0, width: 40, height: 8 };
  const things = [
    { ...box, role: 'lift', y: 3000, vx: 60 },
    { ...box, role: 'crate', y: 2992 },
    { ...box, role: 'crate', y: 2984 },
    { ...box, role: 'lift', x: 3050, y: 2982 },
  ];
  const ends = play(things, 0, sky).at(-1);
  expect(ends.map(([{ x, y }]) => [x, y])).toEqual([
    [3025, 3000],
    [3025, 2992],
    [3010, 2984],
    [3050, 2982],
  ]);
});

test('a crate that falls on a crate on a rising lift lands there', () => {
  fc.assert(
    fc.property(fc.integer({ min: -3000, max: -300 }), fc.integer({ min: 1, max: 60 }), (vy, gap) => {
      const box = { x: 3000, vx: 0, vy: 0, width: 40, height: 8 };
      const things = [
        { ...box, role: 'lift', y: 3000, vy },
        { ...box, role: 'crate', y: 2992 },
        { ...box, role: 'crate', y: 2984 - gap },
      ];
      const ticks = play(things, 0, sky);
      expect(ticks.flat().filter(([, isCrushed]) => isCrushed)).toEqual([]);
      const [[lift], , [top]] = ticks.at(-1);
      expect(lift.y - top.y).toBeCloseTo(16, 1);
    }),
  );
});
