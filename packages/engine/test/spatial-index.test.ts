import { Box, entitiesAt, Position, Radius, spatialIndex } from '@skitter/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Blue, box, circle, Red, scenes, start } from './bodies.ts';
import { startGame } from './small-game.ts';

const coordinate = fc.oneof(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -1500, max: 1500 }));
const point = fc.record({ x: coordinate, y: coordinate });
const size = fc.constantFrom(0, 1, 7, 60, 900, 1e13, Infinity);
/** Enough lookups that the index answers both before and after it sorts. */
const many = (arbitrary) => fc.array(arbitrary, { minLength: 12, maxLength: 12 });

test('an area gives what entitiesAt gives, in each of two indexes', () => {
  const shape = fc.oneof(fc.record({ radius: size }), fc.record({ width: size, height: size }));
  fc.assert(
    fc.property(scenes(400, 5), many(fc.tuple(point, shape)), (build, areas) => {
      const world = build();
      const indexes = [[Red], [Blue, Box.not]].map((terms) => ({ terms, index: spatialIndex(world, ...terms) }));
      for (const [centre, extent] of areas) {
        const area = { ...centre, ...extent };
        for (const { terms, index } of indexes) expect(index.at(area)).toEqual(entitiesAt(world, area, ...terms));
        world.despawn(world.random.int(1, 400));
      }
    }),
    { numRuns: 60 },
  );
});

test('nearest agrees with trying every entity, and ties go to the lower id', () => {
  fc.assert(
    fc.property(scenes(400, 0), many(fc.tuple(point, size, fc.boolean())), (build, lookups) => {
      const world = build();
      const { x, y } = world.columns(Position);
      const index = spatialIndex(world, Red);
      for (const [from, within, isPicky] of lookups) {
        const accept = (entity) => !isPicky || entity % 3 === 0;
        const squared = (entity) => (x[entity] - from.x) ** 2 + (y[entity] - from.y) ** 2;
        const near = world.query(Red).filter((entity) => accept(entity) && squared(entity) <= within * within);
        const expected = near.sort((a, b) => squared(a) - squared(b))[0] ?? 0;
        expect(index.nearest(from, within, accept)).toBe(expected);
        world.despawn(expected);
      }
    }),
    { numRuns: 60 },
  );
});

test('a ray stops on the edge of the first body, with nothing before it', () => {
  fc.assert(
    fc.property(scenes(400, 5), many(fc.tuple(point, point)), (build, rays) => {
      const world = build();
      const index = spatialIndex(world, Red);
      for (const [from, to] of rays) {
        const hit = index.raycast(from, to);
        // A new index tries every body.
        expect(hit).toEqual(spatialIndex(world, Red).raycast(from, to));
        if (hit) expect(entitiesAt(world, { x: hit.x, y: hit.y, radius: 1e-6 })).toContain(hit.entity);
        if (hit?.distance === 0) continue;
        const end = hit ?? to;
        for (let share = 0.013; share < 0.99; share += 0.0731) {
          const along = { x: from.x + (end.x - from.x) * share, y: from.y + (end.y - from.y) * share };
          // Edges count for an area, and a ray that only grazes one passes.
          const around = [-1e-7, 1e-7].map((by) => entitiesAt(world, { x: along.x + by, y: along.y + by }, Red));
          expect(around[0].filter((entity) => around[1].includes(entity))).toEqual([]);
        }
      }
    }),
    { numRuns: 40 },
  );
});

test('a hit has its place, normal and distance', () => {
  const { world } = start();
  const [ball, crate] = [circle(world, 100, 0, 10), box(world, 0, 50, 20, 20)];
  const index = spatialIndex(world);
  const origin = { x: 0, y: 0 };
  expect(index.raycast(origin, { x: 200, y: 0 })).toEqual({
    entity: ball,
    x: 90,
    y: 0,
    normalX: -1,
    normalY: 0,
    distance: 90,
  });
  expect(index.raycast(origin, { x: 0, y: 80 })).toMatchObject({ entity: crate, y: 40, normalY: -1 });
  expect(index.raycast({ x: 0, y: 55 }, origin)).toMatchObject({ entity: crate, y: 55, distance: 0 });
  expect(index.raycast(origin, { x: 0, y: 80 }, (entity) => entity !== crate)).toBeNull();
  expect(index.raycast(origin, origin)).toBeNull();
});

test('20,000 bodies on one spot are all found, and the first is the nearest', () => {
  const { world } = start([], 20_000);
  for (let i = 0; i < 20_000; i++) circle(world, 5, 5, 10);
  const index = spatialIndex(world);
  const nearest = world.query().map((self) => index.nearest({ x: 5, y: 5 }, 50, (other) => other !== self));
  expect(new Set(nearest)).toEqual(new Set([2, 1]));
  expect(index.at({ x: 0, y: 0 })).toEqual(world.query());
  expect(index.raycast({ x: -50, y: 5 }, { x: 50, y: 5 }).entity).toBe(1);
});

test('a newcomer with a despawned id, and a body that lost its shape, are skipped', () => {
  const { world } = start();
  const [first, second] = [circle(world, 0, 0, 5), circle(world, 0, 0, 5)];
  const index = spatialIndex(world);
  world.despawn(first);
  expect(circle(world, 900, 0, 5)).toBe(first);
  world.remove(second, Radius);
  expect([index.at({ x: 0, y: 0 }), index.nearest({ x: 0, y: 0 })]).toEqual([[], second]);
});

test('nearest needs no shapes, and misuse is named', () => {
  const { world, step } = startGame({ components: [Position] });
  const marker = world.spawn(Position({ x: 3, y: 4 }));
  const index = spatialIndex(world);
  expect([5, 4.9].map((within) => index.nearest({ x: 0, y: 0 }, within))).toEqual([marker, 0]);
  expect(() => index.at({ x: 0, y: 0 })).toThrow('needs Radius or Box');
  expect(() => index.nearest(marker)).toThrow('A point needs');
  expect(() => index.nearest({ x: 0, y: 0 }, -1)).toThrow('0 or more');
  step();
  expect(() => index.nearest({ x: 0, y: 0 })).toThrow('only the tick that made it');
});
