// Files that version 0.1.0 wrote. They are never written again: a change that fails here would lose somebody's file.
import { readFileSync } from 'node:fs';
import { createSimulation, hash, restore } from '@skitter/engine';
import { decodeReplay, verifyReplay } from '@skitter/engine/replay';
import * as games from '@skitter/game';
import { readSave, writeSave } from '@skitter/game/ninedraft';
import { describe, expect, test } from 'vitest';

const read = (name) => readFileSync(new URL(`fixtures/0.1.0/files/${name}`, import.meta.url));
const expected = JSON.parse(read('expected.json'));

describe.each(Object.entries(expected.games))('%s', (id, { snapshotTick, snapshotHash, endMode, gamesEnded }) => {
  const game = Object.values(games).find((each) => each.id === id);
  const replay = () => decodeReplay(read(`${id}.replay`));

  test('its replay verifies, and plays every game in it', () => {
    expect(verifyReplay(game, replay()).finish()).toMatchObject({ status: 'same' });
    const { world, step } = createSimulation(game, replay());
    const endings = replay().frames.filter((frame) => {
      const before = world.state.mode;
      step(frame);
      return world.state.mode !== before && world.state.mode === endMode;
    });
    expect(endings).toHaveLength(gamesEnded);
  });

  test('its snapshot restores, and goes on to the end of that replay', () => {
    const simulation = createSimulation(game, { seed: 1 });
    restore(simulation, read(`${id}.snapshot`));
    expect([simulation.world.tick, hash(simulation)]).toEqual([snapshotTick, snapshotHash]);
    const { frames, result } = replay();
    for (const frame of frames.slice(snapshotTick)) simulation.step(frame);
    expect(hash(simulation)).toBe(result.hash);
  });
});

test('a Ninedraft save opens whole, and play goes on from it as it did', () => {
  const text = `${read('ninedraft-save.json')}`;
  const simulation = createSimulation(games.ninedraft, { options: { save: readSave(text) } });
  expect(JSON.parse(writeSave(simulation.world))).toEqual(JSON.parse(text));
  simulation.step({ pressed: ['start'] });
  for (let tick = 0; tick < 300; tick++) simulation.step({ held: ['right'], commands: [{ type: 'close' }] });
  expect(hash(simulation)).toBe(expected.saveHashAfterWalk);
});
