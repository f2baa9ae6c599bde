import { createCheckpoint, createSimulation, hash } from '@skitter/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ADD, enter, idle, start, tally } from './game.ts';

const replayed = ({ simulation: { game }, recording }) => {
  const simulation = createSimulation(game, recording);
  for (const frame of recording.frames) simulation.step(frame);
  return hash(simulation);
};

test('a pause, a wait and a hidden tab each hold the clock, and speed scales it', () => {
  const { runner, world } = start();
  const ticksIn = (milliseconds) => {
    const before = world.tick;
    runner.advance(milliseconds);
    return world.tick - before;
  };
  expect(ticksIn(1000)).toBe(60);
  for (const hold of ['paused', 'hidden']) {
    runner[hold] = true;
    expect([runner.running, ticksIn(1000)]).toEqual([false, 0]);
    runner[hold] = false;
  }
  const [first, second] = [runner.wait(), runner.wait()];
  first();
  first();
  expect(ticksIn(1000)).toBe(0);
  second();
  runner.speed = 0.25;
  expect(ticksIn(1000)).toBe(15);
});

test('ticks that there is no time for are lost, not saved up', () => {
  const { runner, world } = start();
  runner.advance(1000, () => world.tick < 3);
  runner.advance(50);
  expect(world.tick).toBe(6);
});

test('a display at the tick rate runs one tick in every frame, despite jitter', () => {
  const { runner, world } = start();
  for (let frame = 1; frame <= 100; frame++) {
    runner.advance(1000 / 60 + (frame % 2 ? 3 : -3));
    expect(world.tick).toBe(frame);
  }
});

test('each event reaches one frame with its tick, whatever the frames', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean()), fc.array(fc.nat(90)), (presses, frames) => {
      const { runner, queue, world, simulation } = start();
      queue.push(...presses.map((isPressed) => (isPressed ? ADD : {})));
      const seen = frames.flatMap((elapsedMs) => {
        runner.advance(elapsedMs);
        const { events, confirmedEvents } = runner.takeFrame();
        expect(confirmedEvents).toEqual(events);
        return events;
      });
      const ticks = presses.slice(0, world.tick).flatMap((isPressed, at) => (isPressed ? [at + 1] : []));
      expect(seen).toEqual(ticks.map((tick) => ({ type: 'added', tick })));
      expect(replayed(runner)).toBe(hash(simulation));
    }),
    { numRuns: 25 },
  );
});

test.each([(frame) => frame, Object.freeze])(
  'the recording holds each frame as it was, even if one is used again',
  (seal) => {
    const { runner, play } = start();
    const frame = seal({ pressed: [] });
    const rest = Object.freeze({ pointer: null });
    play(rest, rest, frame);
    frame.pressed.push('add');
    play(frame, rest);
    expect(runner.recording.frames).toEqual([rest, rest, { pressed: [] }, ADD, rest]);
  },
);

test('a restart by the rules begins a recording of its own, and the last events still arrive', () => {
  const { runner, play, world, simulation } = start(tally({ players: { min: 1, max: 3 } }), { players: 2 });
  const first = runner.recording;
  runner.live = false;
  play(...idle(4), { pressed: ['add', 'again'] });
  expect(runner.takeFrame()).toMatchObject({ jumped: true, events: [{ type: 'added', tick: 5 }] });
  expect([world.tick, first.frames.length, runner.live]).toEqual([0, 5, true]);
  play(ADD);
  expect(runner.recording).toMatchObject({ mode: 'playing', players: [0, 1], frames: [ADD] });
  expect(replayed(runner)).toBe(hash(simulation));
});

test('a restart from outside drops the old run’s input and events, and delivers those of setup', () => {
  const { runner, play, queue } = start(tally({ setup: (world) => world.emit('added') }));
  play({}, ADD);
  queue.push(ADD);
  runner.restart({ seed: 9 });
  runner.step();
  expect(runner.takeFrame().events).toEqual([{ type: 'added', tick: 0 }]);
  expect(runner.recording).toMatchObject({ seed: 9, frames: [{}] });
});

test('game time rises smoothly, and stands quite still in a paused mode', () => {
  const { runner, queue } = start(tally({ pausedModes: ['menu'] }));
  const deltas = (frames) =>
    Array.from({ length: frames }, () => {
      runner.advance(5);
      return +runner.takeFrame().deltaSeconds.toFixed(9);
    });
  deltas(4);
  expect(new Set(deltas(20))).toEqual(new Set([0.005]));
  queue.push(enter('menu'));
  deltas(12);
  expect(new Set(deltas(20))).toEqual(new Set([0]));
});

test('a tick that throws stops the runner for good', () => {
  const { runner, world } = start(tally({ after: [({ tick }) => tick === 3 && null.field] }));
  expect(() => runner.advance(1000)).toThrow('failed at tick 3');
  runner.advance(1000);
  runner.step();
  expect([world.tick, runner.running, runner.live]).toEqual([3, false, false]);
});

test('a real-time source ignores the pause, sets the pace, and rolls back without a jump', () => {
  const { runner, simulation, world } = start();
  const checkpoint = createCheckpoint(simulation);
  checkpoint.take();
  const source = {
    status: 'online',
    isRealTime: true,
    pace: 1.05,
    recording: runner.recording,
    step: () => runner.deliver(simulation.step(world.tick ? {} : ADD), world.tick, 'predicted'),
  };
  Object.assign(runner, { source, paused: true, hidden: true, speed: 9 });
  runner.advance(1000);
  expect([world.tick, runner.live]).toEqual([63, true]);
  expect(runner.takeFrame()).toMatchObject({ events: [{ tick: 1 }], confirmedEvents: [] });

  source.step = () => {};
  source.update = () => {
    checkpoint.load();
    for (const frame of [{}, ADD, {}]) runner.deliver(simulation.step(frame), world.tick, 'confirmed');
  };
  runner.advance(20);
  expect(runner.takeFrame()).toMatchObject({
    jumped: false,
    alpha: 1,
    deltaSeconds: 0,
    events: [],
    confirmedEvents: [{ tick: 2 }],
  });
});
