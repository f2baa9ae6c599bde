import { createSimulation, Position, type World } from '@skitter/engine';
import { checkRestore, runUntil } from '@skitter/engine/testing';
import { expect, test } from 'vitest';
import { Ball, Brick, breakout } from '../src/game.ts';

/** Serves at once, and keeps the paddle roughly under the ball. */
function goodPlayer(world: World) {
  const { x } = world.get(world.query(Ball)[0], Position);
  return { pressed: ['serve' as const], pointer: { x: x + (world.tick % 61) - 30, y: 660 } };
}

test('a good player clears the wall, and gets a new one', () => {
  const simulation = createSimulation(breakout, { seed: 7 });
  runUntil(simulation, (world) => world.state.score > 0 && world.count(Brick) === 0, { play: goodPlayer });
  expect(simulation.world.state.score).toBeGreaterThanOrEqual(43);
  runUntil(simulation, (world) => world.count(Brick) === 43, { play: goodPlayer });
  expect(simulation.world.state.lives).toBe(3);
});

test('three lost balls end the game, and serving starts a new one', () => {
  const simulation = createSimulation(breakout, { seed: 7 });
  const events = runUntil(simulation, ({ state }) => state.mode === 'over', {
    play: () => ({ pressed: ['serve'], held: ['left'] }),
  });
  expect(events.filter((event) => event.type === 'cue' && event.sound === 'drop')).toHaveLength(3);
  simulation.step({ pressed: ['serve'] });
  expect(simulation.world.state).toMatchObject({ mode: 'playing', score: 0, lives: 3 });
  simulation.step();
  expect(simulation.world.count(Brick)).toBe(43);
});

test('the rules can be replayed and rewound', () => checkRestore(breakout));
