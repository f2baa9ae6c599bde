import { readFileSync } from 'node:fs';
import { createSimulation, defineGame, hash, Position, restore, Scale, snapshot } from '@skitter/engine';
import { query } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { garden, recordGarden, runTo } from './games.ts';

const box = defineGame({
  id: 'box',
  size: { width: 9, height: 9 },
  components: [Position],
  state: () => ({ held: {} }),
});

function holding(held) {
  const simulation = createSimulation(box);
  simulation.world.state.held = held;
  return simulation;
}

function copied(held) {
  const copy = createSimulation(box);
  restore(copy, snapshot(holding(held)));
  return copy.world.state.held as typeof held;
}

test('a restore into any simulation of the game gives the same bytes and the same future', () => {
  const recording = recordGarden(200);
  const end = hash(runTo(recording));
  fc.assert(
    fc.property(fc.nat(200), fc.nat(100), fc.nat(), (tick, otherTicks, seed) => {
      const bytes = snapshot(runTo(recording, tick));
      const other = runTo({ ...recordGarden(otherTicks, seed), options: { width: 3 }, capacity: 150 });
      restore(other, bytes);
      expect(Buffer.compare(snapshot(other), bytes)).toBe(0);
      expect([...query(other.world.ecs, [Scale])].sort((a, b) => a - b)).toEqual(other.world.query(Scale));
      for (const frame of recording.frames.slice(tick)) other.step(frame);
      expect(hash(other)).toBe(end);
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['state', (world) => world.state.score++],
  ['a column', (world) => world.columns(Position).x[world.query()[0]]++],
  ['a previous position', (world) => world.previous.x[world.query()[0]]++],
  ['a grid', (world) => world.grids.soil.set(1, 1, 999)],
  ['the random stream', (world) => world.random.next()],
  ['the mode clock', (world) => world.enter(world.state.mode)],
  ['the count of spawns', (world) => world.despawn(world.spawn())],
  ['the music', (world) => Object.assign(world, { music: world.music ? null : 'owl' })],
])('the hash and the snapshot cover %s', (_, change) => {
  const simulation = runTo(recordGarden(50));
  const [before, bytes] = [hash(simulation), snapshot(simulation)];
  change(simulation.world);
  expect(hash(simulation)).not.toBe(before);
  restore(simulation, bytes);
  expect(hash(simulation)).toBe(before);
});

test('a restored world shares nothing with the bytes, wherever they lie in a buffer', () => {
  const simulation = runTo(recordGarden(50));
  const before = hash(simulation);
  for (const offset of [0, 3]) {
    const bytes = Buffer.concat([new Uint8Array(offset), snapshot(simulation)]).subarray(offset);
    restore(simulation, bytes);
    bytes.fill(0);
    expect(hash(simulation)).toBe(before);
  }
});

test('any plain data comes back exactly', () => {
  const values = [
    fc.double(),
    fc.string({ unit: 'binary' }),
    fc.constantFrom(undefined, null, true, -0, NaN, '\ud800'),
  ];
  fc.assert(
    fc.property(fc.anything({ values, withSparseArray: true, maxDepth: 3 }), (held) => {
      expect(copied(held)).toStrictEqual(held);
    }),
  );
});

test('values that JSON confuses have different hashes', () => {
  const lists = [0, -0, NaN, Infinity, -Infinity, null, undefined].map((value) => [value]);
  const hashes = [...lists, new Array(1), {}, { a: undefined }].map((held) => hash(holding(held)));
  expect(new Set(hashes).size).toBe(hashes.length);
});

test('an object in two places is one object again, and the hash goes by value', () => {
  const sword = { wear: NaN, gems: [] };
  const copy = copied({ bag: [sword], hand: sword, gems: sword.gems });
  expect(copy.hand).toBe(copy.bag[0]);
  expect(copy.gems).toBe(copy.hand.gems);
  expect(copy.hand.wear).toBeNaN();
  expect(hash(holding([sword, sword]))).toBe(hash(holding([sword, structuredClone(sword)])));
});

test('a key named __proto__ stays data', () => {
  const held = JSON.parse('{"__proto__": {"a": 1}}');
  held.again = Object.values(held)[0];
  expect(Object.keys(copied(held))).toEqual(['__proto__', 'again']);
});

const loop = { inner: {} };
loop.inner = loop;
test.each([
  [{ list: [1, () => 1] }, 'state.held.list[1] is a function'],
  [{ seen: new Set() }, 'state.held.seen is an instance of Set'],
  [[new (class Sword {})()], 'state.held[0] is an instance of Sword'],
  [{ big: 1n }, 'state.held.big is a bigint'],
  [Object.defineProperty({}, 'total', { get: () => 1, enumerable: true }), 'state.held.total is a getter'],
  [{ [Symbol('secret')]: 1 }, 'state.held has the key Symbol(secret)'],
  [loop, 'state.held.inner contains itself'],
  [JSON.parse('['.repeat(70) + ']'.repeat(70)), 'is nested more than 64 deep'],
])('unstorable state is named by its path: %$', (held, message) => {
  expect(() => snapshot(holding(held))).toThrow(message);
  expect(() => hash(holding(held))).toThrow(message);
});

test('a snapshot follows what is alive, not the capacity or the past', () => {
  const [small, large] = [10, 1_000_000].map((capacity) => createSimulation(box, { capacity }));
  for (const { world } of [small, large]) world.spawn(Position({ x: 1 }));
  expect(snapshot(large)).toEqual(snapshot(small));
  const crowd = Array.from({ length: 5000 }, () => large.world.spawn(Position()));
  expect(snapshot(large).length).toBeGreaterThan(5000 * 8);
  for (const entity of crowd.slice(0, -1)) large.world.despawn(entity);
  expect(snapshot(large).length).toBeLessThan(snapshot(small).length + 100);
});

test('a system cannot take or restore a snapshot', () => {
  for (const misuse of [snapshot, hash, (running) => restore(running, snapshot(holding(1)))]) {
    const simulation = createSimulation(defineGame({ ...box, systems: [() => void misuse(simulation)] }));
    expect(() => simulation.step()).toThrow('between ticks');
  }
});

test('a snapshot of format 1 still restores', () => {
  const simulation = createSimulation(garden);
  restore(simulation, readFileSync(new URL('fixtures/version-1.snapshot', import.meta.url)));
  expect(simulation.world).toMatchObject({ tick: 300, seed: 5, options: { width: 6 } });
  expect(hash(simulation)).toBe('1abd63fb39538eab');
});
