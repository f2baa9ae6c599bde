import { readFileSync } from 'node:fs';
import { createSimulation, defineGame, hash } from '@skitter/engine';
import { decodeReplay, encodeReplay, makeReplay, verifyReplay, whyUnplayable } from '@skitter/engine/replay';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failingAt, garden, gardenReplay, recordGarden, runTo } from './games.ts';

const reopened = (replay) => decodeReplay(encodeReplay(replay));
const verdict = (replay, game = garden) => verifyReplay(game, replay).finish();

test('a replay holds the start, the hashes and the scalars of the result', () => {
  const recording = recordGarden(250);
  const live = runTo(recording);
  const replay = reopened(makeReplay(garden, recording, { live }).finish());
  const { mode, score, drift, newest } = live.world.state;
  expect(replay).toMatchObject({ game: 'garden', version: 1, seed: 5, options: { width: 6 }, capacity: 200 });
  expect(replay.hashes).toEqual([0, 120, 240].map((tick) => hash(runTo(recording, tick))));
  expect(replay.result).toEqual({ tick: 250, hash: hash(live), state: { mode, score, drift, newest } });
  expect(verdict(replay).status).toBe('same');
});

test('the rules cannot tell saved frames from the raw ones', () => {
  const number = fc.oneof(
    { arbitrary: fc.integer({ min: -3000, max: 3000 }).map((whole) => whole / 128), weight: 20 },
    fc.integer(),
    fc.double({ noNaN: true, min: -1e30, max: 1e30 }),
  );
  const actions = fc.array(fc.constantFrom('flip', 'water'), { maxLength: 3 });
  const click = fc.record({ x: number, y: number, button: number, alpha: number }, { requiredKeys: ['x', 'y'] });
  const parts = {
    pressed: actions,
    held: actions,
    released: actions,
    axes: fc.record({ wind: number }, { requiredKeys: [] }),
    pointer: fc.option(fc.record({ x: number, y: number })),
    clicks: fc.array(click, { maxLength: 3 }),
    commands: fc.array(fc.record({ type: fc.constant('name'), text: fc.string({ unit: 'binary' }) }), { maxLength: 2 }),
  };
  const seen = (frames) => {
    const simulation = createSimulation(garden);
    return frames.map((frame) => simulation.step(frame) && JSON.stringify(simulation.world.input));
  };
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.record(parts, { requiredKeys: [] }), fc.nat(3))), (stretches) => {
      const frames = stretches.flatMap(([frame, ticks]) => Array(ticks).fill(frame));
      const replay = reopened(makeReplay(garden, { frames }).finish());
      expect(seen(replay.frames)).toEqual(seen(frames));
      expect(verdict(replay).status).toBe('same');
    }),
  );
});

test('idle ticks cost next to nothing, in the file and once opened', () => {
  const still = defineGame({ id: 'still', size: garden.size });
  const frames = Array.from({ length: 20_000 }, () => ({ pointer: { x: 3, y: 4 } }));
  const bytes = encodeReplay(makeReplay(still, { frames }, { hashEveryTicks: 10_000 }).finish());
  expect(bytes.length).toBeLessThan(600);
  expect(new Set(decodeReplay(bytes).frames).size).toBe(1);
});

test('options and results keep what JSON loses', () => {
  const odd = defineGame({
    ...garden,
    options: { width: 4, save: {} },
    state: () => ({ ...garden.state(), best: NaN }),
  });
  const save = { far: Infinity, zero: -0, none: undefined };
  const replay = reopened(makeReplay(odd, { options: { save }, frames: [] }).finish());
  expect(replay.options.save).toStrictEqual(save);
  expect(replay.result.state.best).toBeNaN();
  expect(verdict(replay, odd).status).toBe('same');
});

test('a task runs in slices, and ignores what is recorded after it began', () => {
  const recording = recordGarden(100);
  const live = runTo(recording);
  const task = makeReplay(garden, recording, { live });
  expect([task.advance(40), task.progress]).toEqual([false, 0.4]);
  recording.frames.push({});
  live.step();
  expect([task.advance(59), task.advance(1), task.progress]).toEqual([false, true, 1]);
  expect(task.finish()).toEqual(gardenReplay(100));
});

test('a game that does not repeat itself is reported, however often the task is asked', () => {
  const recording = recordGarden(30);
  const live = runTo(recording);
  live.world.state.score++;
  const task = makeReplay(garden, recording, { live });
  expect(() => task.advance(99)).toThrow('did not run the same way twice: at tick 30');
  expect(() => task.finish()).toThrow('did not run the same way twice');
  expect(() => makeReplay(failingAt(9), recording).finish()).toThrow(/tick 9 of 30 threw .*frost/);
});

test.each([
  ['a system', failingAt(31), {}, 'frost'],
  ['an unknown action', garden, { pressed: ['dig'] }, 'Unknown action'],
  ['a pointer at NaN', garden, { pointer: { x: NaN, y: 0 } }, 'not NaN'],
])('an error on the last tick, from %s, is saved and happens again', (_, game, frame, message) => {
  const recording = recordGarden(30);
  const live = runTo(recording, 30, game);
  recording.frames.push(frame);
  expect(() => live.step(frame)).toThrow(message);
  const replay = reopened(makeReplay(game, recording, { live }).finish());
  expect(replay.result).toMatchObject({ tick: 31, error: expect.stringContaining(message) });
  expect(verdict(replay, game)).toMatchObject({ status: 'same', error: expect.stringContaining(message) });
});

test('verification names the first tick at which it sees a difference', () => {
  const replay = gardenReplay();
  const changedAt = (tick) => ({ ...replay, frames: replay.frames.with(tick - 1, { axes: { wind: 0.3 } }) });
  expect(verdict(changedAt(130))).toEqual({
    status: 'different',
    tick: 240,
    message: 'The replay differs at tick 240: the state has another hash. It last matched at tick 120.',
  });
  expect(verdict(changedAt(290))).toMatchObject({ status: 'different', tick: 300 });
  expect(verdict({ ...replay, seed: 6 })).toMatchObject({ status: 'different', tick: 0 });
  for (const tick of [77, 300]) expect(verdict(replay, failingAt(tick))).toMatchObject({ status: 'different', tick });
  const boast = { ...replay.result, state: { ...replay.result.state, score: 999 } };
  expect(verdict({ ...replay, result: boast }).message).toContain('gives score as 999');
  expect(verdict(makeReplay(failingAt(9), recordGarden(9)).finish()).message).toContain('no longer throws');
});

test('a replay of other rules opens, and says why it cannot be run', () => {
  const replay = reopened(gardenReplay());
  const newer = defineGame({ ...garden, version: 2, actions: [] });
  expect(replay.frames.flatMap(({ pressed = [] }) => pressed)).toContain('water');
  expect(whyUnplayable(garden, replay)).toBeUndefined();
  expect(whyUnplayable(newer, replay)).toMatch(/version 1 of the rules, and these are version 2/);
  expect(whyUnplayable(undefined, replay)).toContain('"garden", which is not here');
  expect(verdict(replay, newer)).toEqual({ status: 'unplayable', message: whyUnplayable(newer, replay) });
  expect(verdict({ ...replay, options: { depth: 1 } })).toMatchObject({
    status: 'unplayable',
    message: expect.stringContaining('depth'),
  });
});

test('a replay of format 1 still opens and verifies', () => {
  const replay = decodeReplay(readFileSync(new URL('fixtures/version-1.replay', import.meta.url)));
  expect(replay.result).toMatchObject({ tick: 300, hash: 'ecae01e79577fb36' });
  expect(verdict(replay).status).toBe('same');
});
