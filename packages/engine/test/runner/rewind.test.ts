import { createSimulation, hash, keepKeyframes, rewindOf, viewingOf, watch } from '@skitter/engine';
import { makeReplay } from '@skitter/engine/replay';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ADD, enter, idle, scoring, start, tally } from './game.ts';

const outcome = ({ state }) => (state.mode === 'over' ? `${state.score} points.` : undefined);

test('a rewind is silent, steps along the recording, and does not count once the player takes over', () => {
  const { runner, play, world } = start();
  play(...scoring(200));
  runner.takeFrame();
  rewindOf(runner).seek(99);
  expect([runner.status, runner.live, world.state.score]).toEqual(['replaying', false, 9]);
  expect(runner.takeFrame()).toMatchObject({ jumped: true, events: [] });
  runner.paused = true;
  play({});
  expect([world.state.score, runner.recording.frames.length]).toEqual([10, 200]);

  runner.paused = false;
  play(ADD);
  expect([runner.status, runner.live, world.state.score]).toEqual(['rewound', false, 11]);
  expect(runner.recording.frames).toHaveLength(101);
  runner.restart();
  expect([runner.status, runner.live, rewindOf(runner).endTick]).toEqual(['live', true, 0]);
});

test('the clock waits for a seek in slices, and a restart ends the seek', () => {
  const { runner, play, world } = start();
  play(...idle(50));
  const rewind = rewindOf(runner);
  expect([rewind.seek(40, 5), rewind.tick, world.tick, runner.running]).toEqual([false, 40, 5, false]);
  runner.restart();
  expect([rewind.seek(40, 5), world.tick, runner.running, runner.status]).toEqual([true, 0, true, 'live']);
});

test('after any mix of play, rewinds, watching and restarts, the recording leads to the present state', () => {
  const move = fc.tuple(fc.constantFrom('play', 'play', 'seek', 'watch', 'again'), fc.nat(150));
  fc.assert(
    fc.property(fc.array(move, { maxLength: 10 }), (moves) => {
      const { runner, play, simulation, world } = start(tally({ capacity: 8 }));
      keepKeyframes(runner);
      for (const [kind, ticks] of moves) {
        if (kind === 'play') play(ADD, ...scoring(ticks));
        if (kind === 'again') play({ pressed: ['again'] });
        if (kind === 'seek') rewindOf(runner).seek(ticks);
        if (kind !== 'watch') continue;
        watch(runner).seek(ticks);
        viewingOf(runner).close();
      }
      const plain = createSimulation(simulation.game, runner.recording);
      for (const frame of runner.recording.frames.slice(0, world.tick)) plain.step(frame);
      expect(hash(simulation)).toBe(hash(plain));
    }),
    { numRuns: 40 },
  );
});

test('a game whose state cannot be stored still plays, and a rewind says why it cannot', () => {
  const { runner, play } = start(tally({ state: () => ({ luck: 0, seen: new Set() }) }));
  keepKeyframes(runner);
  play(...idle(100));
  rewindOf(runner).seek(90);
  expect(rewindOf(runner).problem).toContain('state.seen');
});

test('watching ignores the viewer and restarts, and closing puts everything back', () => {
  const { runner, play, simulation, world } = start();
  play(...idle(30), enter('playing'), ...scoring(100));
  Object.assign(runner, { paused: true, speed: 3 });
  const look = () => [hash(simulation), runner.status, runner.live, runner.paused, runner.speed];
  const before = look();
  const viewing = watch(runner);
  viewing.skipTitle();
  expect([viewing.startTick, world.tick, runner.status, runner.live]).toEqual([31, 31, 'replaying', false]);
  play(ADD);
  runner.restart();
  runner.advance(10_000);
  expect([hash(simulation), runner.paused]).toEqual([before[0], true]);
  viewing.close();
  expect(look()).toEqual(before);
});

test('a playing replay that is sent to its end rests there, and starts again only when unpaused', () => {
  const { runner, play, world } = start();
  play(...idle(100));
  watch(runner).seek(Infinity);
  runner.advance(1000);
  expect(world.tick).toBe(100);
  runner.paused = false;
  runner.advance(100);
  expect(world.tick).toBeLessThan(10);
});

test('a replay ends a second after its game did, and says how', () => {
  const { runner, play, simulation, world } = start();
  play(...scoring(99), enter('over'), ...idle(1200));
  const file = makeReplay(simulation.game, runner.recording).finish();
  for (const replay of [undefined, file]) {
    const viewing = watch(runner, replay, { outcome });
    viewing.prepare();
    runner.advance(60_000);
    expect([viewing.endTick, world.tick, viewing.outcome]).toEqual([160, 160, '9 points.']);
  }
});

test('a replay that cannot run is refused, and the game is untouched', () => {
  const { runner, play, simulation } = start();
  play(ADD);
  const replay = makeReplay(simulation.game, runner.recording).finish();
  expect(() => watch(runner, { ...replay, version: 9 })).toThrow('version 9');
  expect(() => watch(runner, { ...replay, options: { cheat: 1 } })).toThrow('cheat');
  expect([hash(simulation), runner.status]).toEqual([replay.result.hash, 'live']);
});
