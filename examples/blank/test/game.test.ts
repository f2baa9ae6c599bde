import { createSimulation, Position } from '@skitter/engine';
import { checkRestore } from '@skitter/engine/testing';
import { expect, test } from 'vitest';
import { game, Hero } from '../src/game.ts';

test('the hero moves while a key is held', () => {
  const simulation = createSimulation(game);
  const { world } = simulation;
  simulation.step({ held: ['right'] });
  expect(world.get(world.query(Hero)[0], Position)).toEqual({ x: 485, y: 270 });
});

test('the rules can be replayed and rewound', () => checkRestore(game));
