import {
  audio,
  Box,
  bounce,
  bound,
  createSimulation,
  defineComponent,
  defineGame,
  during,
  hash,
  Kind,
  movement,
  Position,
  Radius,
  restore,
  snapshot,
  Velocity,
} from '@skitter/engine';
import { query } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { startGame, startScripted } from './small-game.ts';

test('a small game runs, saves and restores', () => {
  const Fuse = defineComponent('Fuse', { ticksLeft: 'u16' });
  const sparks = defineGame({
    id: 'sparks',
    size: { width: 1280, height: 720 },
    components: [Position, Velocity, Radius, Kind, Fuse],
    capacity: 10_000,
    actions: ['start'],
    state: () => ({ popped: 0 }),
    setup(world) {
      world.spawn(
        Position({ x: 640, y: 360 }),
        Velocity({ x: 90, y: -40 }),
        Radius({ value: 16 }),
        Kind({ value: 1 }),
        Fuse({ ticksLeft: 120 }),
      );
    },
    systems: [
      movement,
      bounce,
      (world) => {
        const { ticksLeft } = world.columns(Fuse);
        for (const spark of world.query(Fuse)) {
          if (--ticksLeft[spark] > 0) continue;
          world.despawn(spark);
          world.state.popped++;
        }
      },
    ],
  });
  const simulation = createSimulation(sparks, { seed: 7 });
  const { world } = simulation;
  expect(simulation.step({ pressed: ['start'], held: ['start'], clicks: [{ x: 10, y: 20 }] })).toEqual([]);
  const [bytes, before] = [snapshot(simulation), hash(simulation)];
  while (world.state.popped === 0) simulation.step();
  expect([world.tick, query(world.ecs, [Position, Kind]).length]).toEqual([120, 0]);
  restore(simulation, bytes);
  expect(hash(simulation)).toBe(before);
  expect([...query(world.ecs, [Position, Kind])]).toEqual([1]);
  expect(world.get(1, Position).x).toBe(641.5);
});

describe('runs', () => {
  const rain = defineGame({
    id: 'rain',
    size: { width: 320, height: 200 },
    components: [Position, Velocity, Radius],
    modes: ['dry', 'wet'],
    sounds: ['patter'],
    options: { drops: 3 },
    state: () => ({ fallen: [] }),
    setup: (world) => void world.spawn(Position({ x: world.random.range(0, 320) })),
    systems: [
      (world) => {
        const { range, pick, chance } = world.random;
        if (world.tick === 30) world.enter('wet');
        for (let i = 0; i < world.options.drops; i++) {
          world.spawn(
            Position({ x: 160, y: 100 }),
            Velocity({ x: range(-900, 900), y: range(-900, 900) }),
            Radius({ value: range(1, 9) }),
          );
        }
        const drop = pick(world.query());
        if (chance(0.8)) world.state.fallen.push(world.ref(drop), world.despawn(drop));
      },
      movement,
      bounce,
      audio({ music: { wet: 'patter' } }),
    ],
  });
  const run = (simulation, ticks = 100) => {
    for (let tick = 0; tick < ticks; tick++) simulation.step();
    return hash(simulation);
  };

  test('a scene is pinned to its hash', () => {
    expect(run(createSimulation(rain, { seed: 7 }), 300)).toMatchInlineSnapshot(`"e113ef2ca45fafd6"`);
  });

  test('a restart is the same as a first start', () => {
    const fresh = createSimulation(rain, { seed: 7 });
    const expected = [hash(fresh), run(fresh)];
    const used = createSimulation(rain, { seed: 1, options: { drops: 9 } });
    run(used);
    for (let i = 0; i < 20; i++) {
      used.restart({ seed: 7 });
      expect([used.world.music, used.world.secondsInMode]).toEqual([null, 0]);
      expect([hash(used), run(used)]).toEqual(expected);
    }
  });

  test('a refused restart leaves the game as it was', () => {
    const simulation = createSimulation(rain);
    const before = run(simulation);
    for (const seed of [-1, 0.5, NaN, '7']) expect(() => simulation.restart({ seed })).toThrow('The seed must be');
    expect(() => simulation.restart({ options: { drop: 1 } })).toThrow('Unknown option: "drop". Declared: drops');
    expect(() => simulation.restart({ options: { drops: '1' } })).toThrow('must be of type number');
    expect(hash(simulation)).toBe(before);
  });

  test('two simulations stepped in turn end as each would alone', () => {
    const create = () => [1, 2].map((seed) => createSimulation(rain, { seed }));
    const pair = create();
    for (let tick = 0; tick < 100; tick++) for (const { step } of pair) step();
    expect(pair.map((simulation) => hash(simulation))).toEqual(create().map((alone) => run(alone)));
    expect(hash(pair[0])).not.toBe(hash(pair[1]));
  });

  test('a bound system binds once for each simulation', () => {
    const log = [];
    const system = bound('log', (world) => {
      log.push('bind');
      return () => log.push(world.seed);
    });
    const pair = [1, 2].map((seed) => startGame({ systems: [system] }, { seed }));
    for (const { step } of [...pair, ...pair]) step();
    expect(log).toEqual(['bind', 1, 'bind', 2, 1, 2]);
  });

  test('a bound system with terms is handed the entities that match on each tick', () => {
    const lists = [];
    const system = bound('log', [Position, Kind.not], () => (entities) => lists.push(entities));
    const { world, step } = startGame({ components: [Position, Kind], systems: [system] });
    const [first, second] = [world.spawn(Position()), world.spawn(Position())];
    step();
    world.add(first, Kind());
    step();
    expect(lists).toEqual([[first, second], [second]]);
    expect(() => bound('log', Position, () => () => {})).toThrow('The terms of log must be a list');
  });

  test('a failing system is named, with the tick', () => {
    const explode = () => {
      throw new Error('boom');
    };
    expect(startGame({ systems: [explode] }).step).toThrow('System explode of small failed at tick 1: boom');
  });
});

describe('input', () => {
  const declared = { actions: ['jump'], axes: ['x', 'y'], commands: { buy: { item: '', count: 0 } } };

  test('is rounded before the rules see it, and lasts one tick', () => {
    const { world, step } = startGame(declared);
    step({
      held: ['jump'],
      axes: { x: 0.51, y: -7 },
      pointer: { x: -0.2, y: 9.5 },
      clicks: [{ x: 1.4, y: 2.6, alpha: 0.26 }],
    });
    expect(world.input).toMatchObject({
      held: ['jump'],
      axes: { x: 33 / 64, y: -1 },
      pointer: { x: 0, y: 10 },
      clicks: [{ x: 1, y: 3, button: 0, alpha: 17 / 64 }],
    });
    step();
    expect(world.input).toEqual({
      pressed: [],
      held: [],
      released: [],
      axes: { x: 0, y: 0 },
      pointer: null,
      clicks: [],
      commands: [],
    });
  });

  test.each([
    [{ pressed: ['jmup'] }, 'Unknown action: "jmup". Declared: jump.'],
    [{ axes: { z: 1 } }, 'Unknown axis: "z"'],
    [{ pointer: { x: NaN, y: 0 } }, 'finite number'],
    [{ clicks: [{ x: 1 }] }, 'finite number'],
    [{ click: [{ x: 1, y: 1 }] }, 'Unknown part of an input frame: "click"'],
    [{ commands: [{ type: 'sell' }] }, 'Unknown command: "sell"'],
    [{ commands: [{ type: 'buy', item: 'hat', cuont: 1 }] }, 'Unknown field of buy: "cuont"'],
    [{ commands: [{ type: 'buy', item: 'hat', count: NaN }] }, '"count" must be of type number'],
    [{ commands: [{ type: 'buy', item: 'hat' }] }, '"count" must be of type number, not undefined'],
  ])('%j is refused before the tick begins', (frame, message) => {
    const { world, step } = startGame(declared);
    expect(() => step(frame)).toThrow(message);
    expect(world.tick).toBe(0);
  });
});

describe('modes, timers and sound', () => {
  test('a system runs only during its modes, and entering one starts its clock again', () => {
    const seen = [];
    const { world, step } = startGame({
      modes: ['wait', 'go', 'end'],
      tickRate: 10,
      systems: [
        during('go', (world) => seen.push(world.secondsInMode)),
        during(
          ['wait', 'go'],
          (world) => world.secondsInMode >= 0.3 && world.enter(world.state.mode === 'go' ? 'end' : 'go'),
        ),
      ],
    });
    for (let tick = 0; tick < 10; tick++) step();
    expect([seen, world.state.mode]).toEqual([[0.1, 0.2, 0.3], 'end']);
    expect(() => world.enter('og')).toThrow('Unknown mode: "og"');
    expect(startGame({ modes: ['go'], systems: [during('og', () => {})] }).step).toThrow('Unknown mode: "og"');
  });

  test.each([30, 60, 144])('a deadline comes after the same time at %i ticks a second', (tickRate) => {
    const { world, step } = startGame({ tickRate });
    step();
    const deadline = world.after(1.5);
    while (!world.due(deadline)) step();
    expect(world.tick).toBe(1 + 1.5 * tickRate);
  });

  test('events become cues, and modes music', () => {
    const { world, step } = startGame({
      modes: ['play', 'over'],
      events: { hit: { hard: false }, died: {} },
      sounds: ['thud', 'wail', 'tune'],
      systems: [
        (world) => {
          if (world.tick === 1) for (const hard of [true, false]) world.emit('hit', { hard });
          if (world.tick !== 2) return;
          world.emit('died');
          world.enter('over');
        },
        audio({ cues: { hit: ({ hard }) => (hard ? 'thud' : undefined), died: 'wail' }, music: { play: 'tune' } }),
      ],
    });
    expect(step()).toEqual([
      { type: 'hit', hard: true },
      { type: 'hit', hard: false },
      { type: 'cue', sound: 'thud' },
    ]);
    expect(world.music).toBe('tune');
    expect(step()).toEqual([{ type: 'died' }, { type: 'cue', sound: 'wail' }]);
    expect([world.music, step()]).toEqual([null, []]);
  });

  test('an undeclared event or sound is named', () => {
    const { within } = startScripted();
    expect(() => within((world) => world.emit('won'))).toThrow('Unknown event: "won"');
    expect(() => within((world) => world.play('ding'))).toThrow('Unknown sound: "ding"');
  });
});

test('a click does not hit a box that has no height', () => {
  const { world, step } = startGame({ components: [Position, Box] });
  const [, plank] = [0, 1].map((height) => world.spawn(Position({ x: 50, y: 50 }), Box({ width: 10, height })));
  step({ clicks: [{ x: 50, y: 50 }] });
  expect(world.input.clicks[0].targets).toEqual([plank]);
});
