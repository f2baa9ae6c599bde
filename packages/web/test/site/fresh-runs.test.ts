import { createRunner, hash } from '@skitter/engine';
import { decodeReplay, encodeReplay, makeReplay, verifyReplay } from '@skitter/engine/replay';
import { randomPlay } from '@skitter/engine/testing';
import { critters, dodger, moles, pet } from '@skitter/game';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withFreshRuns } from '../../site/shell/fresh-runs.ts';

const PAGES = [
  [critters, { endModes: ['lost'] }],
  [moles, { endModes: ['over'] }],
  [dodger, { endModes: ['over'], nextOptions: ({ state: { difficulty } }) => ({ difficulty }) }],
  [pet, { endModes: ['dead'], beginsNewRun: (from, to) => from === 'alive' && to === 'alive' }],
];

/** Plays at random until the second run has begun, and a little further. */
function playAgain(game, rules, seed, fixedSeed) {
  const play = randomPlay(game, { seed, command: () => undefined });
  const input = { take: () => play(runner.simulation.world) };
  const runner = createRunner(withFreshRuns(game, rules, fixedSeed), { seed, input });
  const first = runner.recording;
  for (let ticks = 0; runner.recording === first && ticks < 50_000; ticks++) runner.step();
  expect(runner.recording).not.toBe(first);
  for (let ticks = 0; ticks < 100; ticks++) runner.step();
  return runner;
}

test.each(PAGES.map(([game, rules]) => [game.id, game, rules]))(
  'a second game of %s has a fresh seed, and a replay that the exported rules verify',
  (_, game, rules) => {
    const property = fc.property(fc.nat(1000), (seed) => {
      const { recording, simulation } = playAgain(game, rules, seed);
      const replay = decodeReplay(encodeReplay(makeReplay(game, recording).finish()));
      expect(replay.seed).not.toBe(seed);
      expect(replay.result.hash).toBe(hash(simulation));
      expect(verifyReplay(game, replay).finish().status).toBe('same');
    });
    fc.assert(property, { seed: 1, numRuns: 3 });
  },
);

test("a challenge's seed holds for every game", () => {
  expect(playAgain(dodger, { endModes: ['over'] }, 7, 7).recording.seed).toBe(7);
});
