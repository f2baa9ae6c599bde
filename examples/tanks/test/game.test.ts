import { createSimulation, type InputFrame, Position, Rotation, type World } from '@skitter/engine';
import { checkOnline, runUntil } from '@skitter/engine/testing';
import { expect, test } from 'vitest';
import { Tank, type Tanks, tanks } from '../src/game.ts';

test('five hits win, and a shell spares the tank that fired it', () => {
  const simulation = createSimulation(tanks, { mode: 'playing' });
  const lineUp = (world: World<Tanks>): InputFrame<Tanks> => {
    for (const tank of world.query(Tank)) {
      world.set(tank, Position({ x: world.get(tank, Tank).player ? 200 : 80, y: 60 }), Rotation({ radians: 0 }));
    }
    return { players: [{ held: ['fire'] }, {}] };
  };
  runUntil(simulation, ({ state }) => state.mode === 'over', { play: lineUp });
  expect(simulation.world.state).toMatchObject({ scores: [5, 0], winner: 0 });
});

test('both players see the same game over a bad network', () => {
  expect(checkOnline(tanks, { seconds: 20 }).frames.length).toBeGreaterThan(1200);
});
