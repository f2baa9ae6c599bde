import {
  Attached,
  attachments,
  defineComponent,
  defineGame,
  ease,
  Kind,
  Lifetime,
  lifetimes,
  movement,
  Position,
  Rotation,
  Scale,
  stopTweens,
  Tint,
  Tween,
  Tweening,
  tween,
  tweens,
  Velocity,
} from '@skitter/engine';
import { checkRestore } from '@skitter/engine/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startGame } from './small-game.ts';

const Owner = defineComponent('Owner', { of: 'ref' });
const components = [Position, Velocity, Rotation, Scale, Tint, Kind, Owner, Attached, Lifetime, Tween, Tweening];
const systems = [movement, tweens, lifetimes, attachments];

function start(written = {}) {
  const { world, step } = startGame({ components, systems, tickRate: 10, capacity: 30_000, ...written });
  /** What `look` sees after each of some ticks. */
  const watch = (ticks, look = () => 0) => Array.from({ length: ticks }, () => step() && look());
  const attach = (parent, values = {}) => world.spawn(Attached({ parent: world.ref(parent), ...values }));
  return { world, step, watch, attach };
}

describe('attachments', () => {
  test('a chain in any order of ids ends where its transforms, applied in turn, lead', () => {
    const small = fc.integer({ min: -20, max: 20 });
    const link = fc.record({ x: small, y: small, radians: small.map((n) => n / 4) });
    const sign = fc.constantFrom(1, -2);
    fc.assert(
      fc.property(link, sign, sign, fc.array(link, { maxLength: 5 }), fc.nat(), (root, x, y, links, seed) => {
        const { world, step } = start({ capacity: 10 });
        world.random.setState([seed, 1, 2, 3]);
        const [first, ...ids] = world.random.shuffle([root, ...links].map(() => world.spawn()));
        world.add(first, Position({ x: root.x, y: root.y }), Rotation({ radians: root.radians }), Scale({ x, y }));
        for (const [at, id] of ids.entries())
          world.add(id, Attached({ parent: world.ref(ids[at - 1] ?? first), ...links[at] }));
        step();
        const apply = ({ x, y, radians }, [u, v]) => [
          x + u * Math.cos(radians) - v * Math.sin(radians),
          y + u * Math.sin(radians) + v * Math.cos(radians),
        ];
        for (const [at, id] of ids.entries()) {
          const [u, v] = links.slice(0, at + 1).reduceRight((point, one) => apply(one, point), [0, 0]);
          const expected = apply(root, [u * Math.sign(x), v * Math.sign(y)]);
          expect(world.get(id, Position).x).toBeCloseTo(expected[0], 2);
          expect(world.get(id, Position).y).toBeCloseTo(expected[1], 2);
          expect([world.columns(Scale).x[id], world.columns(Scale).y[id]]).toEqual([Math.sign(x), Math.sign(y)]);
        }
      }),
    );
  });

  test('a child moves with its parent, and teleports with it', () => {
    const { world, step, attach } = start();
    const parent = world.spawn(Position({ x: 100 }), Velocity({ x: 10 }));
    const child = attach(parent, { x: 5 });
    const path = () => step() && [world.previous.x[child], world.get(child, Position).x];
    expect([path(), path()]).toEqual([
      [105, 106],
      [106, 107],
    ]);
    world.teleport(parent, 500, 0);
    expect(path()).toEqual([505, 506]);
  });

  test('a chain of 20,000 dies with its root in one tick, even if the id is used again', () => {
    const { world, step } = start();
    const ids = Array.from({ length: 20_000 }, () => world.spawn(Position()));
    for (const id of ids.slice(0, -1)) world.add(id, Attached({ parent: world.ref(id + 1), x: 1 }));
    step();
    expect(world.get(1, Position).x).toBe(19_999);
    world.despawn(20_000);
    const stranger = world.spawn(Position());
    step();
    expect(world.query()).toEqual([stranger]);
  });

  test('a cycle is named, and so is a parent with no position', () => {
    const { world, step, attach } = start();
    const first = world.spawn();
    const second = attach(first);
    expect(step).toThrow('attached to 1, which has no Position');
    world.add(first, Attached({ parent: world.ref(second) }));
    expect(step).toThrow('cycle: entity 1 follows 2 follows 1');
    world.set(first, Attached({ parent: world.ref(first) }));
    expect(step).toThrow('cycle: entity 1 follows 1');
  });
});

describe('tweens', () => {
  const xOf = (world, entity) => () => world.get(entity, Position).x;

  test('only the fields given change, and arrive on the deadline', () => {
    const { world, watch } = start();
    const entity = world.spawn(Position({ x: 10, y: 7 }));
    expect(tween(world, entity, Position({ x: 50 }), { seconds: 0.4 })).toBe(4);
    expect(watch(3, xOf(world, entity))).toEqual([20, 30, 40]);
    expect(watch(1, () => world.get(entity, Position))).toEqual([{ x: 50, y: 7 }]);
    expect([world.has(entity, Tweening), world.query()]).toEqual([false, [entity]]);
  });

  test.each([
    [{ yoyo: true }, [4, 8, 4, 0, 0, 0]],
    [{ repeat: 1 }, [4, 8, 4, 8, 8, 8]],
    [{ yoyo: true, repeat: Infinity }, [4, 8, 4, 0, 4, 8]],
    [{ delaySeconds: 0.2, easing: 'inQuad' }, [0, 0, 2, 8, 8, 8]],
    [{ seconds: 0 }, [8, 8, 8, 8, 8, 8]],
  ])('%o', (settings, expected) => {
    const { world, watch } = start();
    const entity = world.spawn(Position());
    tween(world, entity, Position({ x: 8 }), { seconds: 0.2, ...settings });
    expect(watch(6, xOf(world, entity))).toEqual(expected);
  });

  test('a tween takes over its field when it begins, so delays make a sequence', () => {
    const { world, watch } = start();
    const entity = world.spawn(Position());
    tween(world, entity, Position({ x: -99, y: 5 }), { seconds: 0.5 });
    tween(world, entity, Position({ x: 8 }), { seconds: 0.2 });
    tween(world, entity, Position({ x: 20 }), { seconds: 0.2, delaySeconds: 0.2 });
    expect(watch(5, xOf(world, entity))).toEqual([4, 8, 14, 20, 20]);
    expect(world.get(entity, Position).y).toBe(5);
  });

  test('colour and alpha tween apart, and whole numbers never wrap', () => {
    const { world, watch } = start();
    const entity = world.spawn(Tint({ color: 0xff0000 }), Kind());
    tween(world, entity, Tint({ color: 0x0000ff }), { seconds: 0.2 });
    tween(world, entity, Tint({ alpha: 0 }), { seconds: 0.4 });
    expect(watch(4, () => world.get(entity, Tint).rgba)).toEqual([0x800080bf, 0x0000ff80, 0x0000ff40, 0x0000ff00]);
    tween(world, entity, Kind({ value: 255 }), { seconds: 1, easing: 'outBack' });
    expect(watch(10, () => world.get(entity, Kind).value).slice(4)).toEqual(Array(6).fill(255));
  });

  test('a tween ends with its entity, with its component, or when stopped', () => {
    const { world, step } = start();
    const [gone, bare, stopped] = [1, 2, 3].map(() => world.spawn(Position()));
    for (const entity of [gone, bare, stopped]) tween(world, entity, Position({ x: 10, y: 10 }), { seconds: 1 });
    step();
    world.despawn(gone);
    world.remove(bare, Position);
    stopTweens(world, stopped);
    const newcomer = world.spawn(Position());
    step();
    expect([world.count(Tween), world.count(Tweening)]).toEqual([0, 0]);
    expect([newcomer, bare, stopped].map((entity) => world.columns(Position).x[entity])).toEqual([0, 0, 1]);
  });

  test('a mistake is named, and starts nothing', () => {
    const { world } = start();
    const entity = world.spawn(Position(), Owner());
    for (const [part, settings, message] of [
      [Position({ x: 1 }), { seconds: -1 }, 'seconds must be 0 or more'],
      [Position({ x: 1 }), undefined, 'seconds must be 0 or more'],
      [Position({ x: 1 }), { seconds: 1, ease: 'outQuad' }, 'Unknown tween setting: "ease"'],
      [Position({ x: 1 }), { seconds: 1, easing: 'easeOut' }, 'outQuad'],
      [Position({ x: Infinity }), { seconds: 1 }, 'Position.x cannot be tweened'],
      [Position(), { seconds: 1 }, 'Give the tween the values'],
      [{ x: 1 }, { seconds: 1 }, 'takes a part'],
      [Scale({ x: 2 }), { seconds: 1 }, 'has no Scale'],
      [Owner({ of: 0 }), { seconds: 1 }, 'Owner.of cannot be tweened'],
    ]) {
      expect(() => tween(world, entity, part, settings)).toThrow(message);
    }
    expect(world.count()).toBe(1);
  });
});

test.each(['Quad', 'Cubic', 'Sine', 'Expo', 'Back', 'Elastic', 'Bounce'])(
  '%s eases from 0 to 1 without a jump',
  (curve) => {
    for (const form of ['in', 'out', 'inOut']) {
      const values = Array.from({ length: 1003 }, (_, at) => ease(form + curve, (at - 1) / 1000));
      expect([...values.slice(0, 2), ...values.slice(-2)]).toEqual([0, 0, 1, 1]);
      expect(Math.max(...values.slice(1).map((value, at) => Math.abs(value - values[at])))).toBeLessThan(0.02);
    }
    expect(ease(`in${curve}`, 0.25)).toBeLessThan(0.25);
  },
);

test('lifetimes and tweens wait in a paused mode', () => {
  const { world, watch } = start({ modes: ['playing', 'menu'], pausedModes: ['menu'] });
  const entity = world.spawn(Position());
  world.add(entity, Lifetime({ untilTick: tween(world, entity, Position({ x: 3 }), { seconds: 0.3 }) }));
  const look = () => world.has(entity) && world.get(entity, Position).x;
  expect(watch(1, look)).toEqual([1]);
  world.enter('menu');
  expect(watch(3, look)).toEqual([1, 1, 1]);
  world.enter('playing');
  expect(watch(2, look)).toEqual([2, false]);
});

test('behaviours have the same future after a restore', () => {
  const meddle = (world) => {
    const { random } = world;
    const other = random.pick(world.query(Position, Scale)) ?? 0;
    const entity = world.spawn(Position(), Rotation(), Scale(), Lifetime({ untilTick: world.after(random.next()) }));
    if (other && random.chance(0.5)) world.add(entity, Attached({ parent: world.ref(other), x: 4, radians: 1 }));
    const to = random.pick([Position({ x: 50, y: 9 }), Rotation({ radians: 3 }), Scale({ x: -1 })]);
    tween(world, other || entity, to, { seconds: 0.2, delaySeconds: random.pick([0, 0.1]), easing: 'outElastic' });
  };
  const size = { width: 100, height: 100 };
  checkRestore(defineGame({ id: 'busy', size, capacity: 300, components, systems: [meddle, ...systems] }), {
    ticks: 90,
  });
});
