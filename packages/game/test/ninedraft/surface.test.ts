import { createSimulation } from '@skitter/engine';
import { depthOf, ninedraft, playerOf, readSave, seedOf, TILE, writeSave } from '@skitter/game/ninedraft';
import { expect, test } from 'vitest';

test('a resumed world knows its seed, and where the ground was before it was dug', () => {
  const { world } = createSimulation(ninedraft, { seed: 7 });
  const ground = { column: 128, row: Math.ceil(world.state.home.y / TILE) };
  world.grids.blocks.set(ground.column, ground.row, 0);
  const resumed = createSimulation(ninedraft, { seed: 99, options: { save: readSave(writeSave(world)) } }).world;
  expect(depthOf(resumed, ground)).toBe(0);
  expect(seedOf(resumed)).toBe(7);
  expect(readSave(writeSave(resumed)).seed).toBe(7);
});

test('the tune changes deep down, and changes back only near the surface', () => {
  const { world, step } = createSimulation(ninedraft, { seed: 7 });
  const { x, y } = world.state.home;
  expect(world.music).toBe(null);
  step({ pressed: ['start'] });
  for (let row = 0; row < 50; row++) world.grids.blocks.set(128, row, 0);
  const tunes = [8, 16, 8, 0].map((rows) => {
    world.teleport(playerOf(world), x, y + rows * TILE);
    step();
    return world.music;
  });
  expect(tunes).toEqual(['theme', 'depths', 'depths', 'theme']);
});
