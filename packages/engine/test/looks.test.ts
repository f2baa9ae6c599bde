import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Animation, animationEnded, createSimulation, defineGame, Kind, playAnimation } from '../src/index.ts';

function start(tickRate = 60) {
  const simulation = createSimulation(
    defineGame({
      id: 'looks',
      size: { width: 9, height: 9 },
      tickRate,
      components: [Kind, Animation],
      modes: ['playing', 'menu'],
      pausedModes: ['menu'],
      setup: (world) => world.spawn(Kind({ value: 0 })),
    }),
  );
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) simulation.step();
  };
  return { world: simulation.world, run };
}

test('an animation ends on the first tick by which all its frames have shown', () => {
  const whole = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(whole(1, 120), whole(1, 6), whole(1, 200), whole(0, 9), (tickRate, count, frameMs, delay) => {
      const { world, run } = start(tickRate);
      const frames = Array(count).fill(0);
      const forms = [
        { frames, frameMs },
        { frames: frames.map(() => ({ durationMs: frameMs })) },
        (count * frameMs) / 1000,
      ];
      const ended = () => forms.map((form) => animationEnded(world, 1, form));
      run(delay);
      playAnimation(world, 1, 3);
      run(Math.ceil((count * frameMs * tickRate) / 1000) - 1);
      expect(ended()).toEqual([false, false, false]);
      run(1);
      expect(ended()).toEqual([true, true, true]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('playing the same animation again restarts it only on request', () => {
  const { world, run } = start();
  const startAfter = (...given) => {
    run(1);
    playAnimation(world, 1, ...given);
    return world.get(1, Animation).startTick;
  };
  expect([startAfter(0), startAfter(0), startAfter(2), startAfter(2, { restart: true })]).toEqual([1, 1, 3, 4]);
  expect(world.get(1, Kind).value).toBe(2);
});

test('an animation waits in a paused mode', () => {
  const { world, run } = start();
  playAnimation(world, 1, 1);
  world.enter('menu');
  run(30);
  world.enter('playing');
  run(5);
  expect(animationEnded(world, 1, 0.1)).toBe(false);
  run(1);
  expect(animationEnded(world, 1, 0.1)).toBe(true);
});

test('asking about an entity without an animation, or a length that is no number, throws', () => {
  const { world } = start();
  expect(() => animationEnded(world, 1, 1)).toThrow(/has no Animation/);
  expect(() => animationEnded(world, 1, Number.NaN)).toThrow(/length .* not NaN/);
});
