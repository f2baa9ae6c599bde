import {
  Box,
  Crushed,
  castRay,
  controlJump,
  createGrid,
  createSimulation,
  DropThrough,
  defineGame,
  Gravity,
  gravity,
  isBoxFree,
  Jump,
  moving,
  Position,
  Solid,
  sweepBox,
  Touching,
  terrainOf,
  textMap,
  tileMovement,
  Velocity,
} from '@skitter/engine';
import { checkRestore } from '@skitter/engine/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const ways = fc.constantFrom(-1, 1);
const check = (...property) => fc.assert(fc.property(...property), { numRuns: 50 });

const legend = {
  a: { left: 0, right: 0.5 },
  b: { left: 0.5, right: 1 },
  c: { left: 1, right: 0.5 },
  d: { left: 0.5, right: 0 },
  _: { left: 0.5, right: 0.5 },
  '^': { left: 0, right: 1, oneWay: true },
};
const level = (...lines) => textMap(lines, { tileSize: 32, legend });
const nothing = { tileSize: 32, isSolid: () => false };
const floor = { tileSize: 32, isSolid: (_, row) => row >= 0 };
const moveLifts = moving({ only: [Touching.not] });

const gameOn = (terrain, { before = [moveLifts], after = [], ...rest } = {}) =>
  defineGame({
    id: 'platforms',
    size: { width: 1, height: 1 },
    capacity: 8,
    actions: ['jump'],
    components: [Position, Velocity, Box, Gravity, Touching, Solid, DropThrough, Crushed, Jump],
    systems: [...before, gravity, tileMovement(() => terrain), ...after],
    ...rest,
  });

/** A world with one body, whose feet are at `x`, `feet`. */
function launch(terrain, { x, feet, width = 20, height = 28 }, options) {
  const { world, step } = createSimulation(gameOn(terrain, options));
  const parts = [Velocity(), Box({ width, height }), Gravity({ maxSpeed: 1e6 }), Touching(), Jump()];
  const body = world.spawn(Position({ x, y: feet - height / 2 }), ...parts);
  const look = () => {
    const box = { ...world.get(body, Position), ...world.get(body, Box) };
    return { ...box, ...world.get(body, Touching), feet: box.y + height / 2, vy: world.get(body, Velocity).y };
  };
  const move = (velocity = {}, input = {}) => {
    world.set(body, Velocity(velocity));
    step(input);
    return look();
  };
  const wait = (ticks, velocity, input) => Array.from({ length: ticks }, () => move(velocity, input)).at(-1);
  const solid = ({ x, top, width = 96, height = 16, oneWay = 0 }, ...more) =>
    world.spawn(Position({ x, y: top + height / 2 }), Box({ width, height }), Solid({ oneWay }), ...more);
  return { world, body, move, wait, solid };
}

describe('slopes', () => {
  const hills = level(
    '                          ',
    '                          ',
    '       /#\\      ab#cd     ',
    '   /\\ /###\\ ab\\/#####\\    ',
    '##########################',
  );

  test('a body crosses hills of every steepness both ways, at any speed, and never leaves the ground', () => {
    check(between(40, 6000), ways, between(1, 60), (speed, way, width) => {
      const { move } = launch(hills, { x: way > 0 ? 32 : hills.width - 32, feet: 128, width });
      for (let now = move(); !(now.left || now.right); ) {
        const next = move({ x: way * speed });
        const isSound = next.bottom && isBoxFree(hills, next) && sweepBox(hills, next, 0, 1).y - next.y < 0.01;
        if (!isSound) expect.fail(`it left the ground at ${next.x}, ${next.feet}`);
        if (next.left || next.right) expect(next.x).toBeCloseTo(way > 0 ? hills.width - width / 2 : width / 2);
        else if (Math.abs(next.x - now.x - (way * speed) / 60) > 0.01) expect.fail(`it slowed at ${next.x}`);
        now = next;
      }
    });
  });

  test('a body that falls on a slope at any speed lands on it, and stays put', () => {
    check(between(40, 790), between(0, 90_000), between(1, 60), (x, speed, width) => {
      const { move, wait } = launch(hills, { x, feet: -50, width });
      move({ y: speed });
      const landed = wait(30);
      expect(landed).toMatchObject({ bottom: 1, x: Math.fround(x) });
      expect(landed.feet).toBeLessThan(128.01);
      expect(isBoxFree(hills, landed)).toBe(true);
      expect(wait(10).y).toBe(landed.y);
    });
  });

  test('in any jumble of tiles, a body ends each tick in free space, no further than it moved', () => {
    const tiles = fc.array(fc.constantFrom(...'      #-/\\abcd_^'), { minLength: 64, maxLength: 64 });
    const speeds = fc.oneof(between(-9000, 9000), between(-300, 300), between(-3, 3));
    const moves = fc.array(fc.record({ x: speeds, y: speeds }), { minLength: 30, maxLength: 30 });
    check(tiles, between(1, 40), between(1, 40), moves, (cells, width, height, list) => {
      const lines = ['', '', ...cells.join('').match(/.{8}/g)];
      const terrain = textMap(lines, { tileSize: 32, legend, edges: 'walled' });
      const { move } = launch(terrain, { x: 128, feet: 60, width, height });
      let now = move();
      for (const velocity of list) {
        const next = move(velocity);
        expect(isBoxFree(terrain, next)).toBe(true);
        expect(Math.abs(next.x - now.x)).toBeLessThan(Math.abs(velocity.x) / 60 + 0.01);
        now = next;
      }
    });
  });

  test('the back of a slope, a slab and a low ceiling over a slope are walls', () => {
    const walkRight = (...lines) => launch(level(...lines), { x: 16, feet: 64 }).wait(60, { x: 200 });
    expect(walkRight('    ', '  \\ ', '####')).toMatchObject({ x: 54, feet: 64, right: 1 });
    expect(walkRight('    ', '  _ ', '####')).toMatchObject({ x: 54, feet: 64, right: 1 });
    expect(walkRight(' ###', '  /#', '####')).toMatchObject({ x: expect.closeTo(57, -1), right: 1 });
  });

  test('a body slides off ground that is too steep, and cannot walk up it', () => {
    const spike = { left: 64, right: 96, topLeft: 0, topRight: -160, bottomLeft: 0, bottomRight: 0, oneWay: false };
    const terrain = { ...floor, collidersAt: (column) => (column === 2 ? [spike] : undefined) };
    const { wait } = launch(terrain, { x: 80, feet: -200 });
    expect(wait(60)).toMatchObject({ feet: 0, bottom: 1 });
    expect(wait(60, { x: 100 })).toMatchObject({ x: 54, feet: 0, right: 1 });
  });

  test('a body placed in a slope is lifted onto it', () => {
    expect(launch(level('  ', 'ab', '##'), { x: 22, feet: 55 }).move()).toMatchObject({ x: 22, feet: 48, bottom: 1 });
  });

  test('a walking body drops down a shaft of its own width', () => {
    check(between(100, 600), ways, (speed, way) => {
      const terrain = level('     ', '## ##', '## ##', '## ##');
      expect(
        launch(terrain, { x: 80 - way * 50, feet: 32, width: 32 }).wait(70, { x: way * speed }).feet,
      ).toBeGreaterThan(90);
    });
  });

  test('a ray meets the face of a slope, and a one-way platform only from above', () => {
    const terrain = level(' - ', '   ', ' / ');
    expect(castRay(terrain, { x: 40, y: 40 }, { x: 40, y: 99 })).toEqual({
      column: 1,
      row: 2,
      side: 'top',
      x: 40,
      y: 88,
    });
    expect(castRay(terrain, { x: 80, y: 80 }, { x: 0, y: 80 })).toMatchObject({ side: 'right', x: 64 });
    expect(castRay(terrain, { x: 40, y: -9 }, { x: 40, y: 40 })).toMatchObject({ side: 'top', y: 0 });
    expect(castRay(terrain, { x: 40, y: 60 }, { x: 40, y: -9 })).toBeNull();
  });
});

describe('one-way platforms', () => {
  const ledge = level('        ', '        ', '--------', '        ', '        ', '########');

  test('hold a body that falls at any speed, and let it through from below', () => {
    check(between(0, 90_000), between(-3000, 3000), between(700, 9000), (down, across, up) => {
      const falling = launch(ledge, { x: 128, feet: 20 });
      falling.move({ x: across, y: down });
      expect(falling.wait(20)).toMatchObject({ feet: 64, bottom: 1 });
      const rising = launch(ledge, { x: 128, feet: 160 });
      expect(rising.move({ x: across, y: -up }).top).toBe(0);
      expect(rising.wait(Math.ceil(up / 14))).toMatchObject({ feet: 64, bottom: 1 });
    });
  });

  test('let a body drop through one at a time, even on the run, but solid ground does not', () => {
    check(between(-600, 600), (speed) => {
      const { world, body, wait } = launch(level('        ', '--------', '--------', '########'), { x: 128, feet: 32 });
      for (const feet of [64, 96, 96]) {
        world.add(body, DropThrough());
        expect(wait(20, { x: speed })).toMatchObject({ feet, bottom: 1 });
      }
    });
  });

  test('can slope: a body climbs them from their foot, and passes under from behind', () => {
    const stairs = level('   ^-', '  ^  ', '#####');
    expect(launch(stairs, { x: 16, feet: 64 }).wait(60, { x: 200 })).toMatchObject({ feet: 0, x: 150 });
    expect(launch(stairs, { x: 150, feet: 64 }).wait(60, { x: -200 })).toMatchObject({ feet: 64, x: 10 });
  });
});

describe('solid entities', () => {
  const orders = fc.constantFrom({}, { before: [], after: [moveLifts] });
  const velocities = fc.record({ x: between(-1900, 1900), y: between(-1900, 1900) });

  test('stop a body of any speed, until they are despawned', () => {
    check(between(100, 90_000), (speed) => {
      const { world, wait, solid } = launch(floor, { x: 0, feet: 0 });
      const door = solid({ x: 41, top: -64, width: 2, height: 64 });
      expect(wait(30, { x: speed })).toMatchObject({ x: 30, right: 1 });
      world.despawn(door);
      expect(wait(30, { x: 100 }).x).toBeCloseTo(80);
    });
  });

  test('a lift keeps its rider through any changes of speed, wherever its own system is listed', () => {
    const fast = fc.record({ x: between(-20_000, 20_000), y: between(-20_000, 20_000) });
    check(fc.array(fc.tuple(velocities, fast), { maxLength: 20 }), orders, fc.nat(1), (list, order, oneWay) => {
      const { world, wait, solid } = launch(nothing, { x: 30, feet: 0 }, order);
      const lift = solid({ x: 0, top: 0, oneWay }, Velocity());
      wait(1);
      for (const [slow, fast] of list) {
        world.set(lift, Velocity(order.after ? slow : fast));
        expect(wait(3).bottom).toBe(1);
      }
      world.set(lift, Velocity({ x: 0, y: 0 }));
      const { x, y } = world.get(lift, Position);
      expect(wait(1)).toMatchObject({ x: expect.closeTo(x + 30, 1), feet: expect.closeTo(y - 8, 1) });
    });
  });

  test('a lift and a falling body never pass each other', () => {
    check(between(0, 50_000), between(0, 50_000), fc.nat(1), (down, up, oneWay) => {
      const { world, move, wait, solid } = launch(nothing, { x: 0, feet: -100 });
      const lift = solid({ x: 0, top: 0, height: 2, oneWay }, Velocity({ y: -up }));
      move({ y: down });
      expect(wait(25)).toMatchObject({ bottom: 1, feet: expect.closeTo(world.get(lift, Position).y - 1, 1) });
    });
  });

  test('a moving wall pushes a body ahead of it, up a slope too', () => {
    check(between(60, 9000), (speed) => {
      const ramp = level(' '.repeat(40), '    /'.padEnd(40, '#'), '#'.repeat(40));
      const { world, move, solid } = launch(ramp, { x: 60, feet: 64 });
      const wall = solid({ x: 20, top: -100, width: 4, height: 200 }, Velocity({ x: speed }));
      let now = move();
      while (now.x < 200) now = move();
      expect(now).toMatchObject({ feet: 32, left: 1, x: expect.closeTo(world.get(wall, Position).x + 12, 1) });
    });
  });

  test('a body that is crushed is told so, and is squeezed out without passing through the floor', () => {
    check(between(30, 2000), between(-45, 45), (speed, x) => {
      const { world, body, move, solid } = launch(floor, { x, feet: 0 });
      solid({ x: 0, top: -140, height: 100 }, Velocity({ y: speed }));
      let now = move();
      while (!world.has(body, Crushed) && world.tick < 60) now = move();
      expect(world.has(body, Crushed)).toBe(true);
      expect(now).toMatchObject({ feet: 0, x: expect.toBeOneOf([-58, 58]) });
      move();
      expect(world.has(body, Crushed)).toBe(false);
    });
  });

  test('a body drops through a one-way lift, whichever way that is going', () => {
    check(between(-400, 400), (speed) => {
      const { world, body, wait, solid } = launch(nothing, { x: 0, feet: 0 });
      const lift = solid({ x: 0, top: 0, oneWay: 1 }, Velocity({ y: speed }));
      wait(3);
      world.add(body, DropThrough());
      expect(wait(30).feet).toBeGreaterThan(world.get(lift, Position).y + 100);
    });
  });

  test('a rider of two lifts is carried once, and so is the rider of a crate on a lift', () => {
    const { wait, solid } = launch(nothing, { x: 0, feet: -20 });
    solid({ x: 0, top: -20, width: 20, height: 20 }, Velocity(), Gravity(), Touching());
    for (const x of [-48, 48]) solid({ x, top: 0 }, Velocity({ x: 60, y: -60 }));
    expect(wait(30)).toMatchObject({ x: 30, feet: -50, bottom: 1 });
  });

  test('a teleported lift leaves its rider behind', () => {
    const { world, wait, solid } = launch(nothing, { x: 0, feet: 0 });
    const lift = solid({ x: 0, top: 0 });
    wait(2);
    world.teleport(lift, 500, 8);
    expect(wait(1)).toMatchObject({ x: 0, bottom: 0 });
  });

  test('a solid without a box is named', () => {
    const { world, move } = launch(floor, { x: 0, feet: 0 });
    world.spawn(Position(), Solid());
    expect(move).toThrow('needs a Position and a Box');
  });
});

describe('the forgiving jump', () => {
  const before = [(world) => void controlJump(world, world.query(Jump)[0], 'jump')];
  const [press, hold] = [{ pressed: ['jump'], held: ['jump'] }, { held: ['jump'] }];

  test.each([
    [4, true],
    [8, false],
  ])('%i ticks after a ledge, a jump counts: %s', (ticks, counts) => {
    const { move, wait } = launch(level('    ', '#   '), { x: 16, feet: 32 }, { before });
    while (move({ x: 120 }).bottom);
    wait(ticks);
    expect(move({}, press).vy < 0).toBe(counts);
  });

  test.each([
    [3, true],
    [60, false],
  ])('pressed %i px above the ground, it is remembered: %s', (height, counts) => {
    const { move } = launch(floor, { x: 0, feet: -height }, { before });
    for (let now = move({}, press); !now.bottom; ) now = move({}, hold);
    expect(move({}, hold).vy < 0).toBe(counts);
  });

  test('goes higher the longer it is held, and only once', () => {
    const heightWhenHeld = (ticks) => {
      const { move } = launch(floor, { x: 0, feet: 0 }, { before });
      move();
      const inputs = Array.from({ length: 30 }, (_, tick) => (tick >= ticks ? {} : tick < 3 ? press : hold));
      return -Math.min(...inputs.map((input) => move({}, input).feet));
    };
    expect([1, 8, 30].map(heightWhenHeld)).toEqual([30, 71, 95].map((height) => expect.closeTo(height, -1)));
  });

  test('follows the input of the player that it is given', () => {
    const before = [(world) => void controlJump(world, world.query(Jump)[0], 'jump', { player: 1 })];
    const { move } = launch(floor, { x: 0, feet: 0 }, { before, players: { min: 2, max: 2 } });
    move();
    expect(move({}, { players: [press, {}] }).vy).toBe(0);
    expect(move({}, { players: [{}, press] }).vy).toBeLessThan(0);
  });

  test('does not cut short the throw of a spring', () => {
    const { move } = launch(floor, { x: 0, feet: 0 }, { before });
    move();
    move({ y: -1200 }, press);
    expect(move().vy).toBe(-1140);
  });
});

describe('terrain', () => {
  test('a template string gives a level, the places of its characters, and tiles to draw', () => {
    const map = textMap(
      `
        @ 🍎
      ##-🍎
      `,
      { tileSize: 10 },
    );
    expect(map).toMatchObject({ columns: 5, rows: 2, width: 50, height: 20 });
    expect(map.places('🍎')).toEqual([
      { x: 45, y: 5 },
      { x: 35, y: 15 },
    ]);
    expect(map.byTile({ '#': 'wall' })[map.cells[5]]).toBe('wall');
    expect([map.isSolid(-1, -9), map.isSolid(0, -9), map.isSolid(0, 1), map.isSolid(0, 2)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('a grid takes shapes by tile, and follows changes to its cells', () => {
    const grid = createGrid({ columns: 1, rows: 3, tileSize: 32 });
    const { wait } = launch(terrainOf(grid, { 2: 'oneWay', 3: 'empty' }), { x: 16, feet: 30 });
    grid.set(0, 1, 2);
    expect(wait(30).feet).toBe(32);
    grid.set(0, 1, 3);
    expect(wait(30).feet).toBe(96);
  });

  test('a grid is walled all round, unless it is given other edges', () => {
    const grid = createGrid({ columns: 1, rows: 1, tileSize: 32 });
    const leftAndBelow = ({ isSolid }) => [isSolid(-1, 0), isSolid(0, 1)];
    expect(leftAndBelow(terrainOf(grid))).toEqual([true, true]);
    expect(leftAndBelow(terrainOf(grid, {}, { edges: 'sides' }))).toEqual([true, false]);
  });

  test.each([
    [() => textMap(['#']), 'needs the size of a cell'],
    [() => textMap(['##', '#\u2764\ufe0f#'], { tileSize: 8 }), 'Cell 2 on line 2 of the text map is several'],
    [() => textMap(['[]'], { tileSize: 8, legend: { '[]': 'solid' } }), 'one character, not "[]"'],
    [() => level('#\t#'), 'Line 1 of the text map has a tab'],
    [() => level(''), 'is empty'],
    [() => level('#').places('hero'), 'one character, not "hero"'],
    [() => textMap(['x'], { tileSize: 8, legend: { x: 'oneway' } }), 'The shape of "x" is "oneway"'],
    [() => textMap(['x'], { tileSize: 8, legend: { x: { left: 0, right: 8 } } }), 'heights from 0 to 1'],
    [() => launch({ tileSize: 8 }, { x: 0, feet: 0 }).move(), 'needs a terrain'],
  ])('a mistake is named: %#', (make, message) => expect(make).toThrow(message));

  test('a deeply buried body costs few look-ups, and comes out once there is a way', () => {
    let [lookUps, surface] = [0, -Infinity];
    const rock = { tileSize: 32, isSolid: (_, row) => ++lookUps > 0 && row >= surface };
    const { move, wait } = launch(rock, { x: 16, feet: 0 });
    expect(move()).toMatchObject({ x: 16, feet: 0, left: 1, right: 1, top: 1, bottom: 1 });
    lookUps = 0;
    wait(65);
    expect(lookUps / 65).toBeLessThan(150);
    surface = -20;
    expect(wait(65)).toMatchObject({ feet: -640, left: 0 });
  });
});

test('jumps, slopes and lifts restore exactly', () => {
  const terrain = level('        ', '     -- ', '  ab\\   ', '########');
  const game = gameOn(terrain, {
    before: [(world) => void controlJump(world, world.query(Jump)[0], 'jump')],
    after: [moveLifts],
    setup(world) {
      world.spawn(Position({ x: 40, y: 0 }), Box({ width: 20, height: 20 }), Velocity(), Gravity(), Touching(), Jump());
      world.spawn(Position({ x: 0, y: 70 }), Box({ width: 30, height: 60 }), Velocity({ x: 70 }), Solid());
    },
  });
  checkRestore(game, { ticks: 200 });
});
