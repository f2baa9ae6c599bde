import { readFileSync } from 'node:fs';
import { createCheckpoint, createSimulation, defineGame, hash, restore, snapshot } from '@skitter/engine';
import { checkRestore, randomPlay, record } from '@skitter/engine/testing';
import { expect, test } from 'vitest';

/** fixtures/version-2.snapshot is of these rules, so leave them as they are. */
const party = defineGame({
  id: 'party',
  size: { width: 100, height: 100 },
  capacity: 1,
  players: { min: 1, max: 3 },
  actions: ['cheer'],
  state: () => ({ cheers: [0, 0, 0] }),
  systems: [
    ({ players, inputs, state }) => {
      for (const player of players) state.cheers[player] += 1 + inputs[player].pressed.length;
    },
  ],
});
const versionOf = (bytes) => new Uint32Array(bytes.buffer, 0, 2)[1];

test('snapshots, hashes and checkpoints hold who is present', () => {
  const [two, other] = [[0, 2], [1]].map((players) => createSimulation(party, { players }));
  expect(hash(other)).not.toBe(hash(two));
  const checkpoint = createCheckpoint(other);
  checkpoint.take();
  restore(other, snapshot(two));
  expect([other.world.players, hash(other)]).toEqual([[0, 2], hash(two)]);
  checkpoint.load();
  expect(other.world.players).toEqual([1]);
});

test('only a game with players writes format 2, and its seats must fit', () => {
  const bytes = snapshot(createSimulation(party, { players: 3 }));
  const solo = createSimulation(defineGame({ ...party, players: undefined }));
  expect([versionOf(bytes), versionOf(snapshot(solo))]).toEqual([2, 1]);
  expect(() => restore(solo, bytes)).toThrow('it is of a game with players');
  const pair = createSimulation(defineGame({ ...party, players: { min: 1, max: 2 } }));
  expect(() => restore(pair, bytes)).toThrow("its players are not the game's");
});

test('a snapshot of format 2 still opens', () => {
  const simulation = createSimulation(party);
  const kept = new Uint8Array(readFileSync(new URL('fixtures/version-2.snapshot', import.meta.url)));
  restore(simulation, kept);
  expect([simulation.world.players, simulation.world.state.cheers]).toEqual([
    [0, 2],
    [1, 0, 2],
  ]);
  expect(snapshot(simulation)).toEqual(kept);
});

test('random play plays every seat, joins and leaves, and restores', () => {
  const { frames } = record(party, { ticks: 3000, play: randomPlay(party) });
  const ever = (part) => [0, 1, 2].filter((seat) => frames.some(({ players }) => `${players[seat][part] ?? ''}`));
  expect(ever('pressed')).toEqual([0, 1, 2]);
  expect(ever('joined')).toEqual(expect.arrayContaining([1, 2]));
  expect(ever('left')).not.toEqual([]);
  checkRestore(party, { ticks: 300, players: 2 });
});
