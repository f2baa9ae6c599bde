import { defineComponent, hash, Kind, Position, restore, Scale, snapshot, Velocity } from '@skitter/engine';
import { getAllEntities, Not, query } from 'bitecs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startGame, startScripted } from './small-game.ts';

const ascending = (entities) => [...entities].sort((a, b) => a - b);

// The second game's components lie on both sides of the 31 or 32 that fit in one of bitECS's masks.
test.each([
  [31, [0, 1, 2, 30]],
  [50, [0, 1, 30, 31, 32, 49]],
])('a world of %i components agrees with a plain model and with bitECS, in and out of steps', (length, used) => {
  const components = Array.from({ length }, (_, i) => defineComponent(`C${i}`, { value: 'i32' }, { value: i }));
  const component = fc.constantFrom(...used.map((i) => components[i]));
  const operation = fc.record({
    kind: fc.constantFrom('spawn', 'spawn', 'spawn', 'despawn', 'despawn', 'add', 'remove', 'query'),
    pick: fc.nat(),
    first: component,
    second: component,
    value: fc.option(fc.integer(), { nil: undefined }),
  });
  const batches = fc.array(fc.tuple(fc.boolean(), fc.array(operation, { maxLength: 25, size: 'max' })), {
    maxLength: 8,
  });
  fc.assert(
    fc.property(fc.constantFrom(1, 3, 31, 32, 33, 64), fc.nat(3), batches, (capacity, room, script) => {
      const { world, within } = startScripted({ components, capacity });
      const model = new Map();
      const everyone = [];
      const pictures = [];
      const spawn = (parts) => {
        const entity = world.spawn(...parts.map(([of, value]) => of({ value })));
        expect(entity >= 1 && !model.has(entity)).toBe(true);
        model.set(entity, new Map(parts.map(([of, value]) => [of, value ?? of.defaults.value])));
        everyone.push({ entity, ref: world.ref(entity), values: model.get(entity) });
      };
      if (capacity > room) spawn(components.map((of) => [of]));
      while (model.size < capacity - room) spawn([]);

      const apply = ({ kind, pick, first, second, value }) => {
        const entity = (pick % (capacity + 8)) + 1;
        const values = model.get(entity);
        if (kind === 'spawn' && model.size === capacity) expect(() => world.spawn()).toThrow(`capacity is ${capacity}`);
        else if (kind === 'spawn') spawn([[first, value], [second]]);
        else if (kind === 'despawn') expect(world.despawn(entity)).toBe(model.delete(entity));
        else if (kind === 'add' && !values) expect(() => world.add(entity, first())).toThrow('is dead');
        else if (kind === 'add') {
          world.add(entity, first({ value }));
          values.set(first, value ?? first.defaults.value);
        } else if (kind === 'remove') {
          world.remove(entity, first);
          values?.delete(first);
        } else {
          const matching = (keep) => ascending(model.keys()).filter((id) => keep(model.get(id)));
          const expected = matching((has) => has.has(first) && !has.has(second));
          pictures.push([world.query(first, second.not), expected]);
          pictures.push([world.query(second.not), matching((has) => !has.has(second))]);
          pictures.push([world.query(first, second), matching((has) => has.has(first) && has.has(second))]);
          if (first !== second) expect(ascending(query(world.ecs, [first, Not(second)]))).toEqual(expected);
          expect(ascending(query(world.ecs, [first, second]))).toEqual(world.query(first, second));
        }
      };
      for (const [isInside, operations] of script) {
        if (isInside) within(() => operations.forEach(apply));
        else operations.forEach(apply);
        expect(world.query()).toEqual(ascending(model.keys()));
        expect(ascending(getAllEntities(world.ecs))).toEqual(world.query());
        expect(everyone.map(({ ref }) => world.deref(ref))).toEqual(
          everyone.map(({ entity, values }) => (model.get(entity) === values ? entity : 0)),
        );
        const wrong = components.filter((of) =>
          world.columns(of).value.some((held, entity) => {
            const value = model.get(entity)?.get(of);
            return held !== (value ?? of.defaults.value) || world.has(entity, of) !== (value !== undefined);
          }),
        );
        expect(wrong.map(({ name }) => name)).toEqual([]);
      }
      for (const [list, expected] of pictures) expect(list).toEqual(expected);
    }),
  );
});

describe('entities', () => {
  const components = [Position, Kind, Scale];

  test('a loop visits everyone once while it spawns, despawns and queries', () => {
    const { world, within } = startScripted({ components });
    const first = Array.from({ length: 6 }, () => world.spawn(Kind()));
    const visited = [];
    within(() => {
      for (const entity of world.query(Kind)) {
        visited.push(entity);
        world.despawn(entity);
        world.spawn(Kind());
        expect(world.query(Kind)).toHaveLength(6);
      }
    });
    expect(visited).toEqual(first);
  });

  test('an unchanged query gives the same list', () => {
    const { world } = startGame({ components });
    world.spawn(Kind());
    const list = world.query(Kind);
    world.spawn(Position());
    expect(world.query(Kind)).toBe(list);
  });

  test('a second despawn on one tick does nothing, and the values last until the tick ends', () => {
    const { world, within } = startScripted({ components });
    const entity = world.spawn(Kind({ value: 7 }));
    within(() => {
      expect(world.despawn(entity)).toBe(true);
      const newcomer = world.spawn(Kind({ value: 9 }));
      expect(world.despawn(entity)).toBe(false);
      expect([world.has(newcomer), world.columns(Kind).value[entity]]).toEqual([true, 7]);
    });
  });

  test('a reference stays dead through 1,000 reuses of its id, and newcomers start from defaults', () => {
    const { world } = startGame({ components, capacity: 1 });
    const ref = world.ref(world.spawn(Scale({ x: 3, y: 4 })));
    for (let i = 0; i < 1000; i++) {
      world.despawn(1);
      expect(world.get(world.spawn(Scale({ y: 5 })), Scale)).toEqual({ x: 1, y: 5 });
      expect(world.deref(ref)).toBe(0);
      world.columns(Scale).x[1] = 9;
    }
  });

  test('a million entities pass through a world that holds 100', () => {
    const { world, within } = startScripted({ components, capacity: 100 });
    const churn = () => {
      for (const entity of world.query()) world.despawn(entity);
      for (let i = 0; i < 100; i++) world.spawn(Kind());
    };
    for (let tick = 0; tick < 10_000; tick++) within(churn);
    expect(world.query(Kind)).toHaveLength(100);
    expect(() => world.spawn()).toThrow('The world is full: its capacity is 100');
  });

  test('what is not an id is never taken for an entity', () => {
    const { world } = startGame({ components });
    const entity = world.spawn(Kind());
    for (const id of [0, -1, entity + 0.5, NaN, undefined]) {
      expect([id, world.has(id), world.has(id, Kind), world.despawn(id)]).toEqual([id, false, false, false]);
      world.remove(id, Kind);
    }
    for (const ref of [world.ref(entity), 2 ** 32 + entity]) {
      for (const method of ['has', 'despawn', 'remove', 'get', 'add', 'ref']) {
        expect(() => world[method](ref, Kind)).toThrow('is a reference, not an entity. Use world.deref');
      }
    }
    expect(world.query(Kind)).toEqual([entity]);
  });

  test('misuse is named, and changes nothing', () => {
    const { world } = startGame({ components });
    const entity = world.spawn(Kind());
    expect(() => world.spawn(Kind(), Velocity())).toThrow("Velocity is not in this game's components");
    expect(() => world.spawn(Kind)).toThrow('Call a component');
    expect(() => world.query(Velocity.not)).toThrow('Velocity is not in');
    expect(() => Position({ z: 1 })).toThrow('Unknown field of Position: "z"');
    expect(() => world.get(entity, Position)).toThrow('has no Position');
    expect(() => world.deref(entity)).toThrow('not a reference');
    expect(() => defineComponent('Odd', { a: 'int' })).toThrow('Odd.a');
    expect(() => startGame({ capacity: 0 })).toThrow('capacity must be a whole number');
    expect(world.query()).toEqual([entity]);
  });

  test('a spawn whose last part is wrong leaves nothing for the next entity', () => {
    const [tried, clean] = [0, 1].map(() => startGame({ components: [Position, Scale, Kind] }));
    const parts = [Position({ x: 5 }), Scale({ y: 7 }), Velocity()];
    expect(() => tried.world.spawn(...parts)).toThrow('Velocity is not in');
    const [entity] = [tried, clean].map(({ world }) => world.spawn(Kind()));
    const { world } = tried;
    expect([world.has(entity, Position), world.count(Scale)]).toEqual([false, 0]);
    expect([world.columns(Position).x[entity], world.previous.x[entity], world.columns(Scale).y[entity]]).toEqual([
      0, 0, 1,
    ]);
    expect(hash(tried)).toBe(hash(clean));
  });
});

describe.each([3, 8000, 20_000])("a query's list of %i", (count) => {
  const start = () => {
    const simulation = startScripted({ components: [Position], capacity: 30_000 });
    for (let i = 0; i < count; i++) simulation.world.spawn(Position());
    return simulation;
  };

  test('stays as it was for as long as it is kept', () => {
    const { world, within } = start();
    const kept = [];
    for (let tick = 0; tick < 4; tick++) {
      within(() => {
        const list = world.query(Position);
        kept.push([list, list.join()]);
        world.despawn(list[1]);
        world.spawn(Position());
        expect(world.query(Position).join()).toBe(world.queryPacked(Position).join());
      });
    }
    for (const [list, text] of kept) expect(list.join()).toBe(text);
  });

  test('refuses the methods that would change it, and no write reaches a later query', () => {
    const { world } = start();
    const text = world.query(Position).join();
    for (const method of ['sort', 'pop', 'push']) {
      expect(() => world.query(Position)[method]()).toThrow('Copy it first');
    }
    expect(() => world.random.shuffle(world.query(Position))).toThrow('Copy it first');
    for (const method of ['fill', 'shift', 'unshift', 'splice', 'reverse']) {
      world.query(Position)[method](1);
      expect(world.query(Position).join()).toBe(text);
    }
    for (const spoil of [{ length: 1 }, { 0: 2 }, { [count - 1]: 1 }, { 0: 2, 1: 1 }]) {
      Object.assign(world.query(Position), spoil);
      expect(world.query(Position).join()).toBe(text);
    }
  });
});

test('each simulation has columns of its own, which can be listed and never move', () => {
  const Fuse = defineComponent('Fuse', { ticksLeft: 'u16', owner: 'ref' });
  const simulations = [1, 2, 3].map(() => startScripted({ components: [Fuse] }));
  for (const [index, { world }] of simulations.entries()) world.spawn(Fuse({ ticksLeft: index }));
  for (const [index, { world, restart }] of simulations.entries()) {
    const { ticksLeft, ...rest } = world.columns(Fuse);
    expect([ticksLeft[1], Object.keys(rest)]).toEqual([index, ['owner']]);
    restart();
    expect(world.columns(Fuse).ticksLeft).toBe(ticksLeft);
  }
});

test('count agrees with query while a world fills', () => {
  const { world } = startGame({ components: [Kind, Scale], capacity: 30_000 });
  while (world.count(Kind) < 30_000) world.spawn(Kind(), ...(world.count() % 3 ? [] : [Scale()]));
  expect([world.count(Scale), world.count(Kind, Scale.not)]).toEqual([10_000, world.query(Kind, Scale.not).length]);
});

describe('a full world', () => {
  const written = {
    components: [Position],
    setup(world) {
      for (let x = 1; x <= 6000; x++) world.spawn(Position({ x }));
    },
    systems: [
      (world) => {
        const { x } = world.columns(Position);
        const old = world.query(Position).toReversed();
        for (const entity of old) world.despawn(entity);
        for (const entity of old) world.spawn(Position({ x: x[entity] }));
      },
    ],
  };

  test.each([6000, 10_000])('of %i keeps despawned values readable while it fills again', (capacity) => {
    const { world, step } = startGame(written, { capacity });
    for (let tick = 0; tick < 3; tick++) step();
    const places = world.query(Position).map((entity) => world.get(entity, Position).x);
    expect(ascending(places)).toEqual(Array.from({ length: 6000 }, (_, at) => at + 1));
  });

  test('has the same future in any capacity that holds it, and is refused by one that does not', () => {
    const tight = startGame(written, { capacity: 6000 });
    const roomy = startGame(written, { capacity: 20_000 });
    for (const [from, to] of [
      [tight, roomy],
      [roomy, tight],
    ]) {
      restore(to, snapshot(from));
      from.step();
      to.step();
      expect(hash(to)).toBe(hash(from));
    }
    const small = startGame({ components: [Position] }, { capacity: 5999 });
    expect(() => restore(small, snapshot(tight))).toThrow('it needs a capacity of 6000');
  });

  test('says so when one tick has used up its ids', () => {
    const { world, within } = startScripted({ capacity: 10 });
    const churn = () => {
      for (let i = 0; i < 5000; i++) world.despawn(world.spawn());
    };
    expect(() => within(churn)).toThrow('Despawned ids are free only after the tick');
  });
});

test('a write for no entity does not outlast its tick, nor any stray write a restart', () => {
  const { world, within, restart } = startScripted({ components: [Kind, Scale] });
  const { x } = world.columns(Scale);
  const plain = world.spawn(Kind());
  within(() => x[world.deref(0)]--);
  expect(x[0]).toBe(1);
  x[0] = x[plain] = 5;
  within(() => expect(x[0]).toBe(1));
  restart();
  expect(x[plain]).toBe(1);
});

test('a query is right however many changes it has missed', () => {
  const burst = fc.record({
    length: fc.constantFrom(1, 2, 8, 9, 128, 255, 256, 257, 700, 2047, 2048, 2049),
    stride: fc.nat(500),
    way: fc.nat(3),
  });
  fc.assert(
    fc.property(fc.constantFrom(900, 2047), fc.array(burst, { maxLength: 12 }), (count, bursts) => {
      const { world } = startGame({ components: [Kind, Scale] });
      const ids = Array.from({ length: 4500 }, (_, at) => at + 1);
      for (let i = 0; i < count; i++) world.spawn(Kind());
      for (const { length, stride, way } of bursts) {
        for (let i = 0; i < length; i++) {
          const entity = 900 - ((i * stride) % 900);
          if (way === 0) world.despawn(entity);
          else if (!world.has(entity)) world.spawn(way === 1 ? Kind() : Scale());
          else if (world.has(entity, Scale)) world.remove(entity, Scale);
          else world.add(entity, Scale());
        }
        const alive = ids.filter((id) => world.has(id));
        const plain = alive.filter((id) => !world.has(id, Scale));
        expect(world.query(Scale.not).join()).toBe(plain.join());
        expect(world.queryPacked(Scale.not, Kind).join()).toBe(plain.filter((id) => world.has(id, Kind)).join());
        expect(world.query().join()).toBe(alive.join());
      }
    }),
  );
});

test('a query sees one change that thousands of others have pushed out of the log', () => {
  const { world } = startGame({ components: [Kind, Scale] });
  const [first, second] = [world.spawn(), world.spawn()];
  expect(world.query(Scale)).toEqual([]);
  world.add(first, Scale());
  for (let i = 0; i < 3000; i++) {
    world.add(second, Kind());
    world.remove(second, Kind);
  }
  expect(world.query(Scale)).toEqual([first]);
});
