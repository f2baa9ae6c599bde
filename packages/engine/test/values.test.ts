import {
  createGrid,
  defineComponent,
  Flash,
  Kind,
  Position,
  Radius,
  Rotation,
  Scale,
  Tint,
  Velocity,
} from '@skitter/engine';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { startGame, startScripted } from './small-game.ts';

const ARRAYS = {
  f32: Float32Array,
  f64: Float64Array,
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
};
const edges = [7, 8, 15, 16, 31, 32].flatMap((bits) => [-1, 0, 1].flatMap((by) => [2 ** bits + by, by - 2 ** bits]));
const anything = fc.oneof(
  fc.constantFrom(0, -0, -1, 0.5, 1e39, NaN, Infinity, -Infinity, ...edges),
  fc.integer({ min: -300, max: 300 }),
  fc.double(),
  fc.constantFrom('abc', '7', '', true, null, undefined, [3], {}),
);

/** Whether a typed array gives the value back, apart from a float's rounding. */
function survives(type, value) {
  if (typeof value !== 'number') return false;
  const [stored] = ARRAYS[type].of(value);
  return stored === value || (type === 'f32' && Math.abs(value) <= 3.4028234663852886e38);
}

describe.each(Object.keys(ARRAYS))('a field of type %s', (type) => {
  const Thing = defineComponent('Thing', { size: type });

  test('holds the value that was meant, or is named in an error that changes nothing', () => {
    const { world } = startGame({ components: [Thing] });
    const entity = world.spawn(Thing());
    fc.assert(
      fc.property(anything, fc.constantFrom('add', 'set'), (size, method) => {
        world.add(entity, Thing({ size: 1 }));
        const write = () => world[method](entity, Thing({ size }));
        if (survives(type, size)) write();
        else expect(write).toThrow('Thing.size must be');
        expect(world.get(entity, Thing).size).toBe(survives(type, size) ? ARRAYS[type].of(size)[0] : 1);
      }),
      { numRuns: 300 },
    );
  });

  test.skipIf(type === 'f64')('refuses even the first reference', () => {
    const { world } = startGame({ components: [Thing] });
    expect(() => world.spawn(Thing({ size: world.ref(world.spawn()) }))).toThrow('Thing.size');
  });
});

test('a component of any shape takes any of its fields, in any order, and resets them all when it goes', () => {
  const field = fc.record({
    type: fc.constantFrom('f32', 'u8'),
    value: fc.option(fc.constantFrom(0, 9, 0.5, 300), { nil: undefined, freq: 3 }),
  });
  fc.assert(
    fc.property(fc.array(field, { maxLength: 4 }), fc.boolean(), (fields, isReversed) => {
      const each = (pick) => Object.fromEntries(fields.map((field, at) => [`f${at}`, pick(field)]));
      const defaults = each(() => 7);
      const Thing = defineComponent(
        'Thing',
        each(({ type }) => type),
        defaults,
      );
      const entries = Object.entries(each(({ value }) => value)).filter(([, value]) => value !== undefined);
      const given = Object.fromEntries(isReversed ? entries.reverse() : entries);
      if (fields.some(({ type, value = 0 }) => !survives(type, value)))
        return void expect(() => Thing(given)).toThrow('must be');
      const { world } = startGame({ components: [Thing] });
      const [spawned, changed] = [world.spawn(Thing(given)), world.spawn(Thing(each(() => 1)))];
      world.set(changed, Thing(given));
      expect(world.get(spawned, Thing)).toEqual({ ...defaults, ...given });
      expect(world.get(changed, Thing)).toEqual({ ...each(() => 1), ...given });
      world.despawn(spawned);
      for (const column of Object.values(world.columns(Thing))) expect(column[spawned]).toBe(7);
    }),
    { numRuns: 300 },
  );
});

test.each(['u8', 'u16', 'u32'])('a grid of %s holds the tile that was meant, or throws', (type) => {
  const grid = createGrid({ columns: 2, rows: 2, tileSize: 8, type });
  fc.assert(
    fc.property(anything, (tile) => {
      grid.set(1, 0, 1);
      if (survives(type, tile)) grid.set(1, 0, tile);
      else expect(() => grid.set(1, 0, tile)).toThrow("grid's tile at 1, 0 must be");
      expect(grid.get(1, 0)).toBe(survives(type, tile) ? tile + 0 : 1);
    }),
  );
});

test('a ref field takes a reference or 0, and not an entity', () => {
  const Owned = defineComponent('Owned', { by: 'ref' });
  const { world } = startGame({ components: [Owned] });
  const owner = world.spawn(Owned({ by: 0 }));
  expect(world.deref(world.get(world.spawn(Owned({ by: world.ref(owner) })), Owned).by)).toBe(owner);
  expect(() => Owned({ by: owner })).toThrow('Owned.by must be world.ref(entity) or 0, not 1.');
});

test('undefined stands for a declared default, and getters are read', () => {
  const { world } = startGame({ components: [Position, Scale] });
  class Corner {
    x = 3;
    get y() {
      return 4;
    }
  }
  const entity = world.spawn(Scale({ x: undefined, y: 2 }), Position(new Corner()));
  expect({ ...world.get(entity, Scale), at: world.get(entity, Position) }).toEqual({ x: 1, y: 2, at: { x: 3, y: 4 } });
});

test('slips of plain JavaScript get the remedy', () => {
  const { world } = startGame({ components: [Position, Kind] });
  expect(() => Position(1, 2)).toThrow('Position takes an object, as in Position({ x, y })');
  expect(() => defineComponent('Tag')(5)).toThrow('Tag takes an object');
  expect(() => Radius(null)).toThrow('Radius takes an object');
  expect(() => Radius(5)).toThrow('Radius({ value })');
  expect(() => Tint(0xff0000)).toThrow('Tint({ color, alpha })');
  expect(() => world.spawn(Position(), Tint())).toThrow("Tint is not in this game's components");
  expect(() => world.spawn({ id: 0, x: 1 })).toThrow('Call a component');
  expect(() => world.query([Position, Kind])).toThrow('not in an array');
  expect(() => world.remove(world.spawn(), Position())).toThrow('not called');
  expect(() => world.despawn(world.query(Kind))).toThrow('must be one entity');
  expect(() => createGrid({ columns: 2, rows: 2 })).toThrow('tileSize');
  expect(() => createGrid({ columns: 2, rows: 2, tileSize: 8, type: 'f32' })).toThrow('u8, u16, u32');
  expect(() => defineComponent('Life', { left: 'u8' }, { left: 300 })).toThrow('Life.left');
  expect(() => defineComponent('Life', { left: 'u8' }, { lift: 3 })).toThrow('Unknown field of Life');
});

describe('world.set', () => {
  test('changes only the fields given, and moves where add teleports', () => {
    const { world, within } = startScripted({ components: [Position, Velocity, Rotation, Scale] });
    const hero = world.spawn(Position({ x: 1, y: 2 }), Velocity({ x: 50 }), Rotation(), Scale({ x: 2 }));
    const previous = () => Object.values(world.previous).map((column) => column[hero]);
    within(() => world.set(hero, Position({ x: 9 }), Velocity({ y: -300 }), Rotation({ radians: 1 }), Scale({ y: 3 })));
    expect(world.get(hero, Position)).toEqual({ x: 9, y: 2 });
    expect(world.get(hero, Velocity)).toEqual({ x: 50, y: -300 });
    expect(previous()).toEqual([1, 2, 0, 2, 1]);
    within(() => world.add(hero, Position({ x: 20 })));
    expect(previous()).toEqual([20, 0, 1, 2, 3]);
  });

  test('throws, and changes nothing, if the entity lacks one of the components', () => {
    const { world } = startGame({ components: [Position, Velocity] });
    const hero = world.spawn(Position());
    expect(() => world.set(hero, Position({ x: 9 }), Velocity({ x: 1 }))).toThrow('has no Velocity. Use world.add');
    expect(world.get(hero, Position).x).toBe(0);
    expect(() => world.set(7, Position())).toThrow('is dead');
  });
});

test('a colour is not mistaken for the reference that it equals', () => {
  const { world } = startGame({ components: [Tint] });
  for (let left = 255; left > 0; left--) world.spawn();
  expect(world.ref(255)).toBe(0xff0000ff);
  world.add(255, Tint({ color: 0xff0000 }));
  world.set(255, Tint({ rgba: 0xff0000ff }));
  expect(world.get(255, Tint).rgba).toBe(0xff0000ff);
});

test('a colour with the wrong number of digits is noticed', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  Tint({ rgba: 0xff8844ff });
  expect(warn).not.toHaveBeenCalled();
  expect([Tint({ rgba: 0xff8844 }).first, Tint({ rgba: 0x00ff88 }).first]).toEqual([0xff8844, 0x00ff88]);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/color: 0xff8844 }.*color: 0x00ff88, alpha: 0.267 }/)]]);
  warn.mockRestore();
  expect(() => Flash({ untilTick: 5, color: 0xff0000ff })).toThrow('Flash.color (0xRRGGBB)');
});

describe('Tint', () => {
  const { world } = startGame({ components: [Tint] });
  const entity = world.spawn();
  const after = (method, values) => {
    world[method](entity, Tint(values));
    return world.get(entity, Tint).rgba;
  };

  test('takes a colour as everything else does, and set changes the colour or the alpha alone', () => {
    expect(after('add', { color: 0xff0000 })).toBe(0xff0000ff);
    expect(after('set', { alpha: 0.5 })).toBe(0xff000080);
    expect(after('set', { color: 0x00ff00 })).toBe(0x00ff0080);
    expect(after('set', {})).toBe(0x00ff0080);
    expect(after('add', { alpha: 0 })).toBe(0xffffff00);
    expect(after('add', {})).toBe(0xffffffff);
  });

  test('takes eight digits as rgba, however they were packed', () => {
    for (const rgba of [0, 0x00ff00ff, 0xff776600, (0xff << 24) | 0x80])
      expect(after('add', { rgba })).toBe(rgba >>> 0);
  });

  test('names a colour with the wrong number of digits', () => {
    expect(() => Tint({ rgba: 0xff0000 })).toThrow('Write Tint({ color: 0xff0000 })');
    expect(() => Tint({ color: 0xff0000ff })).toThrow('Tint.color (0xRRGGBB)');
    expect(() => Tint({ color: 'red' })).toThrow('Tint.color');
    expect(() => Tint({ alpha: 128 })).toThrow('Tint.alpha must be from 0 to 1');
    expect(() => Tint({ rgba: 0xffffffff, alpha: 0.5 })).toThrow('"alpha"');
  });
});
