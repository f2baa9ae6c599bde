import { createSimulation, defineGame, hash, Position, restore, snapshot } from '@skitter/engine';
import { decodeReplay, encodeReplay, REPLAY_LIMITS, verifyReplay } from '@skitter/engine/replay';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { forgeReplay, forgeSnapshot, overwrite, sealReplay, sealSnapshot } from './forge.ts';
import { garden, gardenReplay, recordGarden, runTo } from './games.ts';

const snapshotBytes = snapshot(runTo(recordGarden(100)));
const replayBytes = encodeReplay(gardenReplay(60));
const running = runTo(recordGarden(40, 9));

/** Restores, and holds a refusal to leaving the game alone and a success to leaving it storable. */
function readSnapshot(bytes) {
  const [before, epoch] = [hash(running), running.world.epoch];
  try {
    restore(running, bytes);
  } catch (error) {
    expect([hash(running), running.world.epoch]).toEqual([before, epoch]);
    throw error;
  }
  const copy = createSimulation(garden);
  expect(() => restore(copy, snapshot(running))).not.toThrow();
  expect(hash(copy)).toBe(hash(running));
}

function readReplay(bytes) {
  expect(verifyReplay(garden, decodeReplay(bytes)).finish().status).toMatch(/same|different|unplayable/);
}

describe.each([
  ['snapshot', readSnapshot, snapshotBytes, replayBytes, sealSnapshot, forgeSnapshot],
  ['replay', readReplay, replayBytes, snapshotBytes, sealReplay, forgeReplay],
])('the %s reader', (name, read, good, foreign, seal, forge) => {
  const refusal = new RegExp(`^Cannot \\w+ the ${name}: `);
  const place = (min: number) => fc.integer({ min, max: good.length - 1 });
  const survives = (bytes) => {
    try {
      read(bytes);
    } catch (error) {
      expect(error.message).toMatch(refusal);
    }
  };

  test('accepts a forged file in which nothing is wrong', () => read(forge(seal(good), () => {})));

  test('refuses a truncated file', () => {
    fc.assert(fc.property(place(4), (end) => void expect(() => read(good.subarray(0, end))).toThrow('truncated')));
  });

  test('refuses a change to any byte', () => {
    for (let at = 0; at < good.length; at++) {
      const altered = good.with(at, good[at] ^ (1 << (at % 8)));
      expect(() => read(altered)).toThrow(at < 12 ? refusal : 'altered');
    }
    expect(() => read(Buffer.concat([good, new Uint8Array(8)]))).toThrow('altered');
  });

  test('refuses what is not its kind of file', () => {
    const message = `not a Skitter ${name}`;
    fc.assert(fc.property(fc.uint8Array({ minLength: 1 }), (bytes) => void expect(() => read(bytes)).toThrow(message)));
    expect(() => read(foreign)).toThrow(message);
    expect(() => read(new Uint8Array())).toThrow('it is empty');
    expect(() => read(good.with(4, 9))).toThrow('format version 9, and this engine reads up to version');
    for (const other of [null, 'text', good.buffer, new DataView(good.buffer)]) {
      expect(() => read(other)).toThrow('not a Uint8Array');
    }
  });

  test('refuses an oversized file', () => {
    const huge = new Uint8Array(200_000_000);
    huge.set(good);
    expect(() => read(huge)).toThrow(/too large: 200000000 bytes, and the limit is/);
  });

  test('refuses, or makes sense of, nonsense under a right checksum', () => {
    const bytes = fc.tuple(place(32), fc.nat(255)).map(([at, byte]) => seal(good.with(at, byte)));
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, -1, 0.5, 1e9, 2 ** 53, []));
    const json = fc.tuple(fc.nat(), value).map(([index, given]) => forge(good, overwrite(index, given)));
    fc.assert(fc.property(fc.oneof(bytes, json), survives), { numRuns: 600 });
  });
});

test.each([
  [{ id: 'other' }, 'of the game "other", not "garden"'],
  [{ version: 2 }, 'rules version 2, and these are version 1'],
  [{ components: [Position] }, "its components are not the game's"],
  [{ grids: () => ({}) }, "its grids are not the game's"],
  [{ modes: ['dusk'] }, 'its mode "dusk"'],
  [{ capacity: 300, setup: (world) => Array.from({ length: 300 }, () => world.spawn()) }, 'a capacity of 300'],
])('a snapshot of other rules is refused: %$', (change, message) => {
  expect(() => readSnapshot(snapshot(createSimulation(defineGame({ ...garden, ...change }))))).toThrow(message);
});

test.each([
  [({ summary }) => Object.assign(summary, { tick: -1 }), 'a counter is damaged'],
  [({ summary }) => Object.assign(summary.grids.soil, { type: 'f32' }), 'its grid soil is damaged'],
  [({ summary }) => summary.oddities.push([['state', 'names', 'length'], '4e9']), 'length is missing'],
  [({ summary }) => summary.oddities.push([['state', '__proto__', 'valueOf'], 'NaN']), 'is missing'],
  [({ aliases }) => aliases.push([['state', 'score'], ['state']]), 'contains itself'],
])('a snapshot with impossible contents is refused: %$', (edit, message) => {
  expect(() => readSnapshot(forgeSnapshot(snapshotBytes, edit))).toThrow(message);
});

test('a replay past a limit is neither written nor read', () => {
  const replay = gardenReplay(1);
  const capacity = REPLAY_LIMITS.capacity + 1;
  expect(() => encodeReplay({ ...replay, capacity })).toThrow(/capacity .* limit of 2000000/);
  expect(() => encodeReplay({ ...replay, frames: [{ held: Array(257).fill('flip') }] })).toThrow('limit of 256');
  expect(() => encodeReplay({ ...replay, options: { save: 'x'.repeat(9e6) } })).toThrow('too large');
  const forged = (change) => forgeReplay(replayBytes, ({ description }) => Object.assign(description, change));
  expect(() => decodeReplay(forged({ capacity }))).toThrow(/capacity .* limit of 2000000/);
  expect(() => decodeReplay(forged({ result: { ...replay.result, tick: 1e9 } }))).toThrow('limit of 1000000');
});
