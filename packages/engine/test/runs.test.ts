import {
  advanceClock,
  audio,
  bouncing,
  createSimulation,
  defineComponent,
  defineGame,
  during,
  hash,
  Position,
  restore,
  snapshot,
} from '@skitter/engine';
import { decodeReplay, encodeReplay, makeReplay, verifyReplay } from '@skitter/engine/replay';
import { describe, expect, test } from 'vitest';
import { startGame, startScripted } from './small-game.ts';

const size = { width: 100, height: 100 };
const verdictOf = (game, recording) =>
  verifyReplay(game, decodeReplay(encodeReplay(makeReplay(game, recording).finish()))).finish();

describe('a new run', () => {
  const game = defineGame({
    id: 'again',
    size,
    components: [Position],
    modes: ['title', 'playing'],
    actions: ['start', 'again'],
    events: { ended: {}, entered: { mode: '', from: '' } },
    options: { level: 1, colour: 'red' },
    state: () => ({ score: 0 }),
    setup: (world) => void world.spawn(Position({ x: world.random.next() })),
    onEnter: {
      title: (world, from) => world.emit('entered', { mode: 'title', from }),
      playing: (world, from) => world.emit('entered', { mode: 'playing', from }),
    },
    systems: [
      during('title', (world) => world.input.pressed.includes('start') && world.enter('playing')),
      during('playing', [
        (world) => world.spawn(Position()) && world.state.score++,
        (world) => {
          if (!world.input.pressed.includes('again')) return;
          world.emit('ended');
          world.restart({ mode: 'playing', options: { level: world.options.level + 1 } });
        },
      ]),
    ],
  });

  test('runs the hook of each mode that is entered, the first too', () => {
    const simulation = createSimulation(game);
    expect(simulation.world.events).toEqual([{ type: 'entered', mode: 'title', from: null }]);
    expect(simulation.step({ pressed: ['start'] })).toEqual([{ type: 'entered', mode: 'playing', from: 'title' }]);
  });

  test('starts with nothing of the old one but its options, and says what it started from', () => {
    const simulation = createSimulation(game, { seed: 3, options: { colour: 'blue' } });
    const { world } = simulation;
    simulation.step({ pressed: ['start'] });
    const events = simulation.step({ pressed: ['again'] });
    expect(events.map(({ type }) => type)).toEqual(['ended', 'entered']);
    expect(world.state).toEqual({ mode: 'playing', score: 0 });
    expect(world.options).toEqual({ level: 2, colour: 'blue' });
    expect([world.tick, world.secondsInMode]).toEqual([2, 0]);
    expect(world.seed).not.toBe(3);
    const twin = createSimulation(game, simulation.nextRun).world;
    expect(world.query().map((entity) => world.get(entity, Position))).toEqual([twin.get(1, Position)]);
    simulation.step();
    expect(simulation.nextRun).toBeUndefined();
  });

  test('replays, both from its own start and inside a longer recording', () => {
    const frames = [{ pressed: ['start'] }, { pressed: ['again'] }, {}];
    expect(verdictOf(game, { frames }).status).toBe('same');
    const replay = decodeReplay(encodeReplay(makeReplay(game, { mode: 'playing', frames: [{}] }).finish()));
    expect(replay).toMatchObject({ mode: 'playing', result: { state: { score: 1 } } });
    expect(verifyReplay(game, replay).finish().status).toBe('same');
  });

  test('cannot be asked for by a view', () => expect(() => startGame().world.restart()).toThrow('is for rules'));

  test('is refused in a replay that states another tick rate', () => {
    const replay = { ...makeReplay(game, { frames: [{}] }).finish(), tickRate: 120 };
    expect(verifyReplay(game, replay).finish()).toMatchObject({ status: 'unplayable', message: /120 ticks/ });
  });
});

describe('options', () => {
  const cards = { id: 'cards', size, options: { deck: [1, 2, 3] }, state: ({ deck }) => ({ deck }) };

  test('stay as they were recorded when state takes a part of them', () => {
    const game = defineGame({ ...cards, setup: (world) => void world.state.deck.pop() });
    const { world } = createSimulation(game);
    expect([world.options.deck, world.state.deck]).toEqual([
      [1, 2, 3],
      [1, 2],
    ]);
    expect(verdictOf(game, { frames: [{}] }).status).toBe('same');
  });

  test('cannot be changed by rules, after a restore either', () => {
    const simulation = createSimulation(defineGame({ ...cards, systems: [(world) => world.options.deck.pop()] }));
    const saved = snapshot(simulation);
    expect(() => simulation.step()).toThrow('System #1');
    restore(simulation, saved);
    expect(() => simulation.step()).toThrow('System #1');
    expect(simulation.world.options.deck).toEqual([1, 2, 3]);
  });
});

describe('the clock', () => {
  const pausing = { modes: ['playing', 'menu'], pausedModes: ['menu'] };

  test('stands still in a paused mode, so deadlines wait, and is part of a snapshot', () => {
    const simulation = startGame(pausing);
    const { world } = simulation;
    const deadline = world.after(1);
    for (let tick = 0; tick < 59; tick++) simulation.step();
    world.enter('menu');
    for (let tick = 0; tick < 120; tick++) simulation.step();
    expect([world.clock, world.due(deadline)]).toEqual([59, false]);
    const twin = startGame(pausing);
    restore(twin, snapshot(simulation));
    for (const each of [simulation, twin]) {
      each.world.enter('playing');
      each.step();
      expect(each.world.due(deadline)).toBe(true);
    }
    expect(hash(twin)).toBe(hash(simulation));
  });

  test('advances where the game lists it, and only there', () => {
    const seen = [];
    const look = (world) => void seen.push(world.clock);
    startGame({ ...pausing, systems: [look, advanceClock, look] }).step();
    expect(seen).toEqual([0, 1]);
  });

  test('gives deadlines that keep their meaning in a u32 field', () => {
    const Fuse = defineComponent('Fuse', { tick: 'u32' });
    const { world } = startGame({ components: [Fuse] });
    const isDue = (seconds) => world.due(world.get(world.spawn(Fuse({ tick: world.after(seconds) })), Fuse).tick);
    expect([Infinity, 1e12, -0.5, -Infinity].map(isDue)).toEqual([false, false, true, true]);
    expect(() => world.after(undefined)).toThrow('A delay or deadline must be a number');
  });
});

describe('a mistake is named where it is made:', () => {
  test.each([
    [{ events: { pickedUp: { type: '' } } }, '"pickedUp" cannot have a field "type"'],
    [{ commands: { buy: { type: '' } } }, '"buy" cannot have a field "type"'],
    [{ system: [] }, '"systems", not "system"'],
    [{ systems: [undefined] }, 'System #1 must be a function'],
    [{ modes: ['title'], pausedModes: ['menu'] }, 'Unknown mode: "menu"'],
    [{ modes: ['title'], onEnter: { titel() {} } }, 'Unknown mode: "titel"'],
    [{ modes: ['title'], state: () => ({ mode: 'menu' }) }, 'Unknown mode: "menu"'],
    [{ players: { min: 2, max: 1 } }, 'players.max'],
    [{ id: undefined }, 'id must be of type string'],
    [{ actions: 'jump' }, 'actions must be a list, not "jump"'],
    [{ state: { score: 0 } }, 'state must be of type function'],
    [{ events: ['hit'] }, 'must be of type object, not "hit"'],
    [{ components: [Position()] }, 'not called'],
  ])('%j', (written, message) => expect(() => startGame(written)).toThrow(message));

  test.each([
    ['a system that was not made', bouncing, /bouncing.*call it/],
    ['the same, during a mode', during('title', bouncing), /bouncing.*call it/],
    ['a deadline that is missing', (world) => world.due(world.state.fuseTik), 'must be a number, not undefined'],
    ['a delay that is missing', (world) => world.after(null), 'must be a number, not null'],
    ['a cue for an undeclared event', audio({ cues: { hti: 'bang' } }), 'Unknown event: "hti"'],
    ['an async system', async () => {}, 'cannot be async'],
    ['undeclared music', (world) => Object.assign(world, { music: 'waltz' }), 'Unknown sound: "waltz"'],
    ['an undeclared mode', (world) => Object.assign(world.state, { mode: 'menu' }), 'Unknown mode: "menu"'],
  ])('%s', (_, system, message) =>
    expect(() => startGame({ modes: ['title'], systems: [system] }).step()).toThrow(message),
  );

  test('the arguments of during in the wrong order', () => {
    expect(() => during(() => {}, 'title')).toThrow('during(mode, system)');
  });
});

test("an event's data cannot change its type, and a cue carries its settings", () => {
  const { within } = startScripted({ events: { hit: {} }, sounds: ['bang'] });
  const events = within((world) => {
    world.emit('hit', { type: 'coin' });
    world.play('bang', { pitch: 2 });
  });
  expect(events).toEqual([{ type: 'hit' }, { type: 'cue', sound: 'bang', pitch: 2 }]);
});
