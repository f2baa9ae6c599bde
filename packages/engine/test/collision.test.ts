import {
  Box,
  bounce,
  bounceApart,
  bouncingApart,
  createSimulation,
  defineComponent,
  entitiesAt,
  forEachContact,
  forEachOverlap,
  hash,
  movement,
  Position,
  Radius,
  rebound,
  restore,
  snapshot,
  Velocity,
} from '@skitter/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Blue, box, circle, found, gap, perTick, Red, scenes, start } from './bodies.ts';
import { startGame } from './small-game.ts';

describe('against brute force', () => {
  test('overlaps within one set and between two are found once each', () => {
    fc.assert(
      fc.property(scenes(300, 5), (build) => {
        const world = build();
        const brute = (first, second, keep) =>
          first
            .flatMap((a) => second.filter((b) => keep(a, b) && gap(world, a, b) < 0).map((b) => a * 1000 + b))
            .join();
        const sorted = (codes) => Int32Array.from(codes).sort().join();
        const within = found(forEachOverlap, world, []).map(({ a, b }) => Math.min(a, b) * 1000 + Math.max(a, b));
        expect(sorted(within)).toBe(brute(world.query(), world.query(), (a, b) => a < b));
        const between = found(forEachOverlap, world, Red, [Blue, Box.not]).map(({ a, b }) => a * 1000 + b);
        expect(sorted(between)).toBe(brute(world.query(Red), world.query(Blue, Box.not), (a, b) => a !== b));
      }),
      { numRuns: 60 },
    );
  });

  test('contacts are the paths that meet, in order of time, with the depth and normal of that moment', () => {
    fc.assert(
      fc.property(scenes(70, 60), (build) => {
        const world = build();
        const contacts = found(forEachContact, world, []);
        const keys = new Set(contacts.map(({ a, b }) => `${Math.min(a, b)},${Math.max(a, b)}`));
        expect(keys.size).toBe(contacts.length);
        const wrong = contacts.filter(
          ({ a, b, time, depth, normalX, normalY }, i) =>
            time < (contacts[i - 1]?.time ?? 0) - 1e-6 ||
            Math.abs(Math.hypot(normalX, normalY) - 1) > 1e-6 ||
            (Math.abs(world.previous.x[a]) + Math.abs(world.previous.y[a]) < 1e7 &&
              Math.abs(gap(world, a, b, time) + depth) > 1e-4),
        );
        expect(wrong).toEqual([]);
        const moments = Array.from({ length: 15 }, (_, i) => (i + 1) / 16);
        for (const a of world.query()) {
          for (const b of world.query().slice(a)) {
            if (keys.has(`${a},${b}`)) continue;
            const crossed = moments.some((time) => gap(world, a, b, time) < -1e-3);
            if (crossed || gap(world, a, b, 0) < 0 || gap(world, a, b) < 0) expect.fail(`${a} and ${b} met unseen`);
          }
        }
      }),
      { numRuns: 40 },
    );
  });

  test('an area finds what a body of its shape would touch', () => {
    const side = fc.integer({ min: 1, max: 60 });
    const shapes = fc.oneof(fc.constant({}), fc.record({ radius: side }), fc.record({ width: side, height: side }));
    fc.assert(
      fc.property(scenes(100, 0), side, side, shapes, (build, x, y, shape) => {
        const world = build();
        const reds = world.query(Red);
        const probe = circle(world, x, y, shape.radius, Box({ width: shape.width ?? 0, height: shape.height ?? 0 }));
        expect(entitiesAt(world, { x, y, ...shape }, Red)).toEqual(reds.filter((red) => gap(world, probe, red) <= 0));
      }),
    );
  });
});

describe('fast bodies', () => {
  test('a bullet that starts inside a body hits it once, whichever way it flies', () => {
    const [inside, pace] = [fc.integer({ min: -11, max: 11 }), fc.integer({ min: -80, max: 80 })];
    fc.assert(
      fc.property(inside, inside, pace, pace, fc.boolean(), (x, y, moveX, moveY, isBox) => {
        const { world, step } = start();
        const target = isBox ? box(world, 0, 0, 32, 32, Blue()) : circle(world, 0, 0, 16, Blue());
        const bullet = circle(world, x, y, 1, Red(), perTick(moveX, moveY));
        step();
        const contacts = [];
        forEachContact(world, Red, Blue, (_a, _b, contact) => contacts.push({ ...contact }));
        expect(contacts).toMatchObject([{ a: bullet, b: target }]);
        const [{ time, depth, hasParted }] = contacts;
        expect(depth).toBeCloseTo(-gap(world, bullet, target, time));
        if (hasParted) expect(gap(world, bullet, target)).toBeGreaterThanOrEqual(0);
      }),
    );
  });

  test('a ball that starts in a wall and flies out of it is not held back', () => {
    const walls = (world) => forEachContact(world, Red, Box, (_a, _b, contact) => rebound(world, contact));
    const { world, step } = start([movement, walls, walls]);
    box(world, 0, 0, 32, 32);
    const balls = [circle(world, 15, 0, 2, Red(), perTick(10)), circle(world, 15, 0, 2, Red(), perTick(-10))];
    for (let tick = 0; tick < 3; tick++) step();
    expect(balls.map((ball) => Math.round(world.get(ball, Position).x))).toEqual([45, 38]);
  });

  test('a bullet hits only the nearer of two thin walls that it crossed', () => {
    const { world, step } = start();
    box(world, 80, 0, 1, 50, Blue());
    const near = box(world, 40, 0, 1, 50, Blue());
    circle(world, 0, 0, 1, Red(), perTick(100));
    step();
    expect(found(forEachOverlap, world, Red, Blue)).toEqual([]);
    const hits = [];
    forEachContact(world, Red, Blue, (bullet, wall, { time, normalX }) => {
      hits.push([wall, time, normalX]);
      world.despawn(bullet);
    });
    expect(hits).toEqual([[near, expect.closeTo(0.385), -1]]);
  });

  test('a teleport touches nothing on the way', () => {
    const { world, step } = start();
    circle(world, 100, 0, 20);
    const ship = circle(world, 0, 0, 5);
    step();
    world.teleport(ship, 200, 0);
    expect(found(forEachContact, world, [])).toEqual([]);
  });

  test('a ball that meets the seam of two bricks turns back once, and spares the row behind', () => {
    const breakBricks = (world) =>
      forEachContact(world, Red, Blue, (_, brick, contact) => {
        rebound(world, contact);
        world.despawn(brick);
      });
    const { world, step } = start([movement, breakBricks]);
    for (const y of [80, 100]) for (const x of [80, 120]) box(world, x, y, 40, 20, Blue());
    const ball = circle(world, 100, 150, 4, Red(), perTick(0, -90));
    step();
    expect(world.get(ball, Position).y).toBeCloseTo(114, 1);
    step();
    expect(world.get(ball, Velocity)).toEqual({ x: 0, y: 5400 });
    expect(world.query(Blue).map((brick) => world.get(brick, Position).y)).toEqual([80, 80, 100]);
  });

  test('a rebounding ball keeps its speed and never leaves a room with thin walls', () => {
    const pace = fc.integer({ min: -500, max: 500 });
    fc.assert(
      fc.property(pace, pace, (x, y) => {
        const walls = (world) => forEachContact(world, Red, Box, (_a, _b, contact) => rebound(world, contact));
        const { world, step } = start([movement, walls]);
        for (const side of [-100, 100]) {
          box(world, side, 0, 1, 201);
          box(world, 0, side, 201, 1);
        }
        box(world, 30, 30, 20, 20);
        const ball = circle(world, 0, 0, 2, Red(), perTick(x, y));
        for (let tick = 0; tick < 60; tick++) step();
        expect(entitiesAt(world, { x: 0, y: 0, width: 196, height: 196 }, Red)).toEqual([ball]);
        expect(Math.hypot(...Object.values(world.get(ball, Velocity))) / 60).toBeCloseTo(Math.hypot(x, y), 1);
      }),
    );
  });

  test('a paddle that jumps at a ball pushes it ahead', () => {
    const { world, step } = start();
    const ball = circle(world, 100, 0, 5, Red(), Velocity());
    box(world, 0, 0, 40, 10, perTick(200));
    step();
    forEachContact(world, Red, Box, (_a, _b, contact) => rebound(world, contact));
    expect(world.get(ball, Position).x).toBeCloseTo(225, 1);
  });
});

describe('while pairs are visited', () => {
  const crowd = (count, capacity = 1000) => {
    const { world } = start([], capacity);
    for (let i = 0; i < count; i++) circle(world, 5, 5, 1, Red());
    return world;
  };

  test('a newcomer that takes a despawned id is not visited', () => {
    const world = crowd(40, 40);
    let visits = 0;
    forEachOverlap(world, Red, (a, b) => {
      visits++;
      for (const entity of [a, b]) {
        world.despawn(entity);
        circle(world, 5, 5, 1, Red());
      }
    });
    expect(visits).toBe(20);
  });

  test('a body that stops matching is not visited again', () => {
    const world = crowd(10);
    const marked = [];
    forEachContact(world, [Red, Blue.not], (a, b) => {
      marked.push(a, b);
      world.add(a, Blue());
      world.remove(b, Red);
    });
    expect(marked.sort((a, b) => a - b)).toEqual(world.query());
  });

  test('another search, or one that throws, disturbs nothing', () => {
    const world = crowd(40);
    const alone = found(forEachContact, world, Red);
    expect(alone).toHaveLength(780);
    for (const x of [100, 101]) circle(world, x, 0, 3, Blue());
    const nested = [];
    forEachContact(world, Red, (a, b, contact) => {
      expect(() => forEachContact(world, Blue, () => expect.fail('stop'))).toThrow('stop');
      nested.push({ ...alone[nested.length], a, b, depth: contact.depth });
    });
    expect(nested).toEqual(alone);
  });
});

test('bodies without a shape or a finite place touch nothing and hide nothing', () => {
  const { world } = start();
  for (let i = 0; i < 20; i++) circle(world, i % 2 ? NaN : Infinity, 0, 5);
  world.spawn(Position());
  const pair = [circle(world, 0, 0, 5), circle(world, 1, 0, 5)];
  expect(found(forEachContact, world, []).map(({ a, b }) => [a, b].sort())).toEqual([pair]);
  expect(entitiesAt(world, { x: 0, y: 0 })).toEqual(pair);
});

test('a shape that is removed, or has no area, touches nothing from that moment', () => {
  const seen = [];
  const look = (world) => {
    world.remove(1, Radius);
    world.remove(2, Box);
    world.remove(3, Radius);
    seen.push(entitiesAt(world, { x: 0, y: 0 }));
    for (const search of [forEachOverlap, forEachContact])
      seen.push(found(search, world, []).map(({ depth }) => depth));
  };
  const { world, step } = start([look]);
  circle(world, 0, 0, 5);
  box(world, 0, 0, 5, 5);
  circle(world, 0, 0, 50, Box({ width: 2, height: 2 }));
  circle(world, 0, 0, 5);
  box(world, 0, 0, 10, 0);
  box(world, 0, 0, 0, 10);
  step();
  expect(seen).toEqual([[3, 4], [6], [6]]);
});

test('misuse is named', () => {
  const { world } = start();
  expect(() => forEachContact(world, Red, Blue)).toThrow('then a function');
  expect(() => forEachContact(world, defineComponent('Stray'), () => {})).toThrow("Stray is not in this game's");
  expect(() => entitiesAt(world, { x: 1 })).toThrow('An area needs');
  expect(() => entitiesAt(world, { x: 1, y: 1, radius: -1 })).toThrow('no negative size');
  const bare = startGame({ components: [Position] });
  expect(() => entitiesAt(bare.world, { x: 0, y: 0 })).toThrow('needs Radius or Box');
});

describe('bounceApart', () => {
  test('equal circles swap speeds, however fast they close', () => {
    const bounced = [];
    const { world, step } = start([movement, bouncingApart({ onBounce: (_, a, b) => bounced.push(a + b) })]);
    const [a, b] = [circle(world, 0, 0, 2, perTick(100)), circle(world, 54, 0, 2, Velocity())];
    step();
    expect([a, b].map((ball) => [world.get(ball, Position).x, world.get(ball, Velocity).x])).toEqual([
      [50, 0],
      [104, 6000],
    ]);
    expect(bounced).toEqual([a + b]);
  });

  test('fast balls stay in a closed box, whether its walls are listed before or after', () => {
    const walls = (world) => forEachContact(world, Red, Blue, (_a, _b, contact) => rebound(world, contact));
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), fc.constantFrom(1, 20), (seed, wallsFirst, thickness) => {
        const simulation = start(wallsFirst ? [movement, walls, bounceApart] : [movement, bounceApart, walls]);
        simulation.restart({ seed });
        const { world, step } = simulation;
        const { range } = world.random;
        for (const side of [-200, 200]) {
          box(world, side, 0, thickness, 420, Blue());
          box(world, 0, side, 420, thickness, Blue());
        }
        for (let i = 0; i < 200; i++) {
          circle(
            world,
            range(-180, 180),
            range(-180, 180),
            range(2, 8),
            Red(),
            perTick(range(-25, 25), range(-25, 25)),
          );
        }
        for (let tick = 0; tick < 120; tick++) step();
        expect(entitiesAt(world, { x: 0, y: 0, width: 396, height: 396 }, Red)).toHaveLength(200);
      }),
      { numRuns: 10 },
    );
  });

  const gas = (systems) => {
    const simulation = start(systems);
    const { world } = simulation;
    const { range } = world.random;
    for (let i = 0; i < 300; i++)
      circle(world, range(0, 400), range(0, 400), range(1, 12), perTick(range(-9, 9), range(-9, 9)));
    return simulation;
  };

  test('energy and momentum are kept', () => {
    const { world, step } = gas([movement, bounceApart]);
    const { x, y } = world.columns(Velocity);
    const total = (of) => world.query().reduce((sum, ball) => sum + world.get(ball, Radius).value ** 2 * of(ball), 0);
    const totals = () => [
      total((ball) => x[ball]),
      total((ball) => y[ball]),
      total((ball) => x[ball] ** 2 + y[ball] ** 2),
    ];
    const [before, speeds] = [totals(), x.slice()];
    for (let tick = 0; tick < 30; tick++) step();
    expect(x).not.toEqual(speeds);
    expect(totals().map((sum, i) => sum / before[i])).toEqual(before.map(() => expect.closeTo(1, 4)));
  });

  test('a restored world has the same future, whatever was searched before', () => {
    const original = gas([movement, bounceApart, bounce]);
    for (let tick = 0; tick < 20; tick++) original.step();
    const copy = createSimulation(original.game);
    restore(copy, snapshot(original));
    found(forEachOverlap, original.world, Radius, Velocity);
    for (let tick = 0; tick < 20; tick++) for (const { step } of [original, copy]) step();
    expect(hash(copy)).toBe(hash(original));
  });
});
