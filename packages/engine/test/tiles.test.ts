import {
  Box,
  castRay,
  createGrid,
  createSimulation,
  defineGame,
  Gravity,
  gravity,
  isBoxFree,
  Position,
  sweepBox,
  type Terrain,
  Touching,
  terrainOf,
  tileMovement,
  Velocity,
} from '@skitter/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const solidWhere = (isSolid: Terrain['isSolid']) => ({ tileSize: 32, isSolid });
const between = (min: number, max: number) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
const origins = fc.constantFrom(0, -64, 2040, 2047);

function launch(terrain: Terrain, x: number, y: number, size: number) {
  const { world, step } = createSimulation(
    defineGame({
      id: 'tiles',
      size: { width: 1, height: 1 },
      capacity: 1,
      components: [Position, Velocity, Box, Gravity, Touching],
      systems: [gravity, tileMovement(() => terrain)],
    }),
  );
  const body = world.spawn(Position({ x, y }), Velocity(), Box({ width: size, height: size }), Gravity(), Touching());
  return (vx: number, vy = world.get(body, Velocity).y) => {
    world.add(body, Velocity({ x: vx, y: vy }));
    step();
    return { ...world.get(body, Position), ...world.get(body, Box), ...world.get(body, Touching) };
  };
}

test('a tiny, fast body stops at a wall one tile thick', () => {
  const move = launch(
    solidWhere((column) => column === 2),
    10,
    0,
    2,
  );
  expect(move(6000)).toMatchObject({ x: 63, right: 1, left: 0 });
});

test('a body slides along a floor and a wall without snagging, far from the origin too', () => {
  fc.assert(
    fc.property(origins, between(2, 60), (origin, size) => {
      const floor = launch(
        solidWhere((_, row) => row >= 0),
        origin * 32,
        -size / 2,
        size,
      );
      const wall = launch(
        solidWhere((column) => column >= origin),
        origin * 32 - size / 2,
        0,
        size,
      );
      for (let tick = 0; tick < 30; tick++) {
        expect(floor(200)).toMatchObject({ right: 0, bottom: 1 });
        expect(wall(200)).toMatchObject({ right: 1, bottom: 0 });
      }
    }),
    { numRuns: 30 },
  );
});

test('a walking body drops down a shaft of its own width', () => {
  fc.assert(
    fc.property(origins, between(100, 600), fc.constantFrom(-1, 1), (origin, speed, way) => {
      const move = launch(
        solidWhere((column, row) => row >= 0 && column !== origin),
        origin * 32 + 16 - way * 50,
        -16,
        32,
      );
      for (let tick = 0; tick < 70; tick++) move(way * speed);
      expect(move(0).y).toBeGreaterThan(200);
    }),
  );
});

test('wherever a body starts and however it moves, it ends each tick in free space', () => {
  const moves = fc.array(fc.tuple(between(-9000, 9000), between(-9000, 900)), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(
      fc.array(fc.nat(143), { maxLength: 30 }),
      between(2, 60),
      origins,
      moves,
      (rocks, size, origin, list) => {
        const grid = createGrid({ columns: 12, rows: 12, tileSize: 32 });
        for (const rock of rocks) grid.cells[rock] = 1;
        const terrain = solidWhere((column, row) => terrainOf(grid).isSolid(column - origin, row));
        const move = launch(terrain, origin * 32 + 190, 190, size);
        for (const [vx, vy] of list) expect(isBoxFree(terrain, move(vx, vy))).toBe(true);
      },
    ),
  );
});

test('a body inside rock comes out on top', () => {
  expect(
    launch(
      solidWhere((_, row) => row >= 0),
      16,
      100,
      32,
    )(0),
  ).toMatchObject({ x: 16, y: -16, bottom: 1 });
});

test('a ray reports the first solid cell and its side, and cannot slip through a diagonal wall', () => {
  const wall = solidWhere((column) => column === 2);
  expect(castRay(wall, { x: 0, y: 0 }, { x: 128, y: 80 })).toEqual({ column: 2, row: 1, side: 'left', x: 64, y: 40 });
  expect(castRay(wall, { x: 0, y: 0 }, { x: 63, y: 80 })).toBeNull();
  expect(
    castRay(
      solidWhere((column, row) => column + row === 1),
      { x: 16, y: 16 },
      { x: 80, y: 80 },
    ),
  ).toMatchObject({ x: 32, y: 32 });
});

test('endless moves are refused', () => {
  const open = solidWhere(() => false);
  expect(() => sweepBox(open, { x: 0, y: 0, width: 1, height: 1 }, Infinity, 0)).toThrow('cannot move');
  expect(() => castRay(open, { x: 0, y: 0 }, { x: Infinity, y: 0 })).toThrow('finite');
});
