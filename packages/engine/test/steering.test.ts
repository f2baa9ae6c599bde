import { steering } from '@skitter/engine';
import { expect, test } from 'vitest';
import { startGame } from './small-game.ts';

const start = () => startGame({ actions: ['left', 'right'], axes: ['turn'] });

test.each([
  [[], 0, 0, 0],
  [['left'], 0, -1, -1],
  [['left', 'right'], 0.5, 0, 0.5],
  [['right'], 0.5, 1, 1],
  [['right'], -0.25, 1, 0.75],
])('holding %j with the stick at %d steers by %d, or %d with the stick', (held, turn, keys, both) => {
  const { world, step } = start();
  step({ held, axes: { turn } });
  expect([steering(world, 'left', 'right'), steering(world, 'left', 'right', 'turn')]).toEqual([keys, both]);
});

test('a misspelt name is refused', () => {
  const { world } = start();
  expect(() => steering(world, 'lfet', 'right')).toThrow('Unknown action: "lfet"');
  expect(() => steering(world, 'left', 'rihgt')).toThrow('Unknown action: "rihgt"');
  expect(() => steering(world, 'left', 'right', 'trun')).toThrow('Unknown axis: "trun"');
});
