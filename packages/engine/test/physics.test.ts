import {
  Box,
  bounce,
  bouncing,
  createRandom,
  createSimulation,
  defineGame,
  Kind,
  Layer,
  movement,
  moving,
  Position,
  Radius,
  Velocity,
} from '@skitter/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startGame } from './small-game.ts';

const start = (...systems) => startGame({ components: [Position, Velocity, Radius, Box, Layer, Kind], systems });
const ball = (world, x, y, vx, vy, ...parts) =>
  world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy }), Radius({ value: 10 }), ...parts);

describe('movement and bounce', () => {
  test('velocity is in pixels a second, and movement can be narrowed', () => {
    const { world, step } = start(moving({ only: [Kind.not] }));
    const balls = [ball(world, 0, 0, 90, -30), ball(world, 0, 0, 90, -30, Kind())];
    for (let tick = 0; tick < 60; tick++) step();
    expect(balls.map((entity) => world.get(entity, Position))).toEqual([
      { x: 90, y: -30 },
      { x: 0, y: 0 },
    ]);
  });

  test('a ball at any speed ends where one that bounced pixel by pixel would', () => {
    fc.assert(
      fc.property(fc.integer({ min: 10, max: 1269 }), fc.integer({ min: -6000, max: 6000 }), (from, pixels) => {
        const { world, step } = start(movement, bounce);
        const entity = ball(world, from + 0.5, 100, pixels * 60, 0);
        step();
        let [x, direction] = [from + 0.5, Math.sign(pixels)];
        for (let i = 0; i < Math.abs(pixels); i++) {
          if (x + direction < 10 || x + direction > 1270) direction = -direction;
          else x += direction;
        }
        expect([world.get(entity, Position).x, world.get(entity, Velocity).x]).toEqual([
          x,
          direction * Math.abs(pixels) * 60,
        ]);
      }),
    );
  });

  test('a ball too large for the field stays in its middle', () => {
    const { world, step } = start(movement, bounce);
    const entity = ball(world, 640, 0, 0, 500, Radius({ value: 400 }));
    step();
    expect(world.get(entity, Position)).toEqual({ x: 640, y: 360 });
  });

  test('only the chosen sides are walls, and each bounce is reported', () => {
    const bounced = [];
    const { world, step } = start(
      movement,
      bouncing({ sides: ['top', 'right'], onBounce: (_, entity) => bounced.push(entity) }),
    );
    const balls = [ball(world, 50, 15, 0, -600), ball(world, 1265, 50, 600, 0), ball(world, 50, 705, 0, 600)];
    step();
    step();
    expect(balls.map((entity) => world.get(entity, Position))).toEqual([
      { x: 50, y: 25 },
      { x: 1255, y: 50 },
      { x: 50, y: 725 },
    ]);
    expect(bounced).toEqual(balls.slice(0, 2));
  });

  test('a ball too large to move is not reported as bouncing', () => {
    let bounces = 0;
    const { world, step } = start(movement, bouncing({ onBounce: () => bounces++ }));
    for (let i = 1; i <= 20; i++) ball(world, 1280, 360, 0, 0, Radius({ value: 360 + i }));
    step();
    bounces = 0;
    step();
    expect(bounces).toBe(0);
  });
});

describe('clicks', () => {
  const targetsOf = ({ world, step }, ...clicks) => {
    step({ clicks });
    return world.input.clicks.map(({ targets }) => targets);
  };

  test('are judged where things were drawn', () => {
    const simulation = start(movement);
    const entity = ball(simulation.world, 0, 0, 6000, 0);
    simulation.step();
    const clicks = [
      [0, 0],
      [50, 0.5],
      [100, undefined],
      [100, 0.5],
      [200, 1],
    ].map(([x, alpha]) => ({ x, y: 0, alpha }));
    expect(targetsOf(simulation, ...clicks)).toEqual([[entity], [entity], [entity], [], []]);
  });

  test('never find a teleported or new entity on the way', () => {
    const simulation = start((world) => {
      if (world.tick > 1) return;
      world.teleport(1, 200, 0);
      ball(world, 0, 200, 0, 0);
    });
    ball(simulation.world, 0, 0, 0, 0);
    simulation.step();
    const clicks = [
      [100, 0],
      [0, 100],
      [200, 0],
      [0, 200],
    ].map(([x, y]) => ({ x, y, alpha: 0.5 }));
    expect(targetsOf(simulation, ...clicks)).toEqual([[], [], [1], [2]]);
  });

  test('find circles and boxes up to their edges, and nothing without a shape', () => {
    const simulation = start();
    const { world } = simulation;
    const round = ball(world, 0, 0, 0, 0);
    const square = world.spawn(Position({ x: 100 }), Box({ width: 40, height: 10 }));
    world.spawn(Position({ x: 200 }));
    const clicks = [
      [6, 8],
      [8, 8],
      [120, 5],
      [100, 6],
      [200, 0],
    ].map(([x, y]) => ({ x, y }));
    expect(targetsOf(simulation, ...clicks)).toEqual([[round], [], [square], [], []]);
  });

  test('list the topmost first, and leave out what an earlier click despawned', () => {
    const taken = [];
    const { world, step } = start((world) => {
      for (const { targets } of world.input.clicks) {
        taken.push(targets[0]);
        world.despawn(targets[0]);
      }
    });
    for (const parts of [[Layer({ value: 1 })], [], [Layer({ value: -1 })], []]) ball(world, 0, 0, 0, 0, ...parts);
    step({ clicks: Array(5).fill({ x: 0, y: 0 }) });
    expect(taken).toEqual([1, 4, 2, 3, undefined]);
  });
});

test('a crowd moves and bounces exactly as each of its members would alone, with or without gaps in its ids', () => {
  const game = defineGame({
    id: 'crowd',
    size: { width: 300, height: 200 },
    components: [Position, Velocity, Radius],
    systems: [movement, bounce],
  });
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(0, 0.01, 0.5), fc.constantFrom(1, 20, 160), (seed, gaps, widest) => {
      const random = createRandom(seed);
      const crowd = createSimulation(game);
      const alone = createSimulation(game, { capacity: 2 });
      const members = Array.from({ length: 700 }, () => {
        const parts = [
          Position({ x: random.range(-20, 320), y: random.range(-20, 220) }),
          Velocity({ x: random.range(-900, 900), y: random.range(-900, 900) }),
          Radius({ value: random.range(0, widest) }),
        ];
        return { parts, entity: crowd.world.spawn(...parts) };
      }).filter(({ entity }) => !(random.chance(gaps) && crowd.world.despawn(entity)));
      crowd.step();
      const seen = (world, entity) => JSON.stringify([world.get(entity, Position), world.get(entity, Velocity)]);
      for (const { parts, entity } of members) {
        const single = alone.world.spawn(...parts);
        alone.step();
        expect(seen(crowd.world, entity)).toBe(seen(alone.world, single));
        alone.world.despawn(single);
      }
    }),
    { numRuns: 20 },
  );
});
