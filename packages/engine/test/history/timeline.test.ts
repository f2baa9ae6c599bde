import { createSimulation, hash } from '@skitter/engine';
import { createTimeline } from '@skitter/engine/replay';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failingAt, garden, recordGarden, runTo } from './games.ts';

function open(recording, settings = {}, game = garden) {
  const simulation = createSimulation(game, recording);
  return { simulation, timeline: createTimeline(simulation, recording, settings) };
}

test('a frame object that is used again does not change the past', () => {
  const { simulation, timeline } = open(recordGarden(0));
  const frame = { axes: { wind: 0 } };
  const hashes = [-1, 0.5, 1].map((wind) => {
    frame.axes.wind = wind;
    timeline.play(frame);
    return hash(simulation);
  });
  expect([1, 2, 3].map((tick) => timeline.seek(tick) && hash(simulation))).toEqual(hashes);
});

test('after any moves, the simulation is where a plain run would be, within the budget', () => {
  const moves = fc.array(fc.tuple(fc.constantFrom('seek', 'slice', 'step', 'play', 'live', 'prepare'), fc.nat(150)));
  fc.assert(
    fc.property(moves, fc.constantFrom(0, 8000, 1e6), (list, budgetBytes) => {
      const recording = recordGarden(120);
      const { simulation, timeline } = open(recording, { budgetBytes, snapshotEveryTicks: 4 });
      for (const [move, amount] of list) {
        const frame = { axes: { wind: amount / 150 } };
        if (move === 'seek') expect(timeline.seek(amount) && timeline.tick).toBe(Math.min(amount, timeline.endTick));
        if (move === 'slice') timeline.seek(amount, 3);
        if (move === 'step') timeline.step();
        if (move === 'prepare') timeline.prepare(amount);
        for (let i = 0; move === 'play' && i < 9; i++) timeline.play(frame);
        for (let i = 0; move === 'live' && i < 9; i++) {
          timeline.cut();
          recording.frames.push(frame);
          simulation.step(frame);
          timeline.mark();
        }
        expect(hash(simulation)).toBe(hash(runTo(recording, timeline.tick)));
        expect(timeline.snapshotBytes).toBeLessThanOrEqual(budgetBytes);
      }
    }),
    { numRuns: 60 },
  );
});

test('stepping gives the events of each tick, then undefined', () => {
  const recording = recordGarden(300);
  const plain = createSimulation(garden, recording);
  const expected = recording.frames.map((frame) => plain.step(frame));
  const { timeline } = open(recording);
  expect(expected.flat().length).toBeGreaterThan(0);
  expect(expected.map(() => timeline.step())).toEqual(expected);
  expect(timeline.step()).toBeUndefined();
});

test('playing on drops the future from the recording', () => {
  const recording = recordGarden(100);
  const { timeline } = open(recording);
  timeline.seek(40);
  timeline.play({ pressed: ['flip'] });
  expect(recording.frames.slice(40)).toEqual([{ pressed: ['flip'] }]);
});

test('once prepared, no seek runs more ticks than lie between snapshots', () => {
  const recording = recordGarden(1000);
  const simulation = runTo(recording, 700);
  const before = hash(simulation);
  const timeline = createTimeline(simulation, recording);
  expect([timeline.prepare(600), timeline.prepare(600)]).toEqual([false, true]);
  expect(hash(simulation)).toBe(before);
  for (const tick of [1000, 59, 659, 658, 0]) expect(timeline.seek(tick, 60)).toBe(true);
});

test('a sliced seek makes progress even with no room for snapshots', () => {
  const { timeline } = open(recordGarden(100), { budgetBytes: 0 });
  expect([1, 2, 3].map(() => [timeline.seek(90, 40), timeline.tick])).toEqual([
    [false, 40],
    [false, 80],
    [true, 90],
  ]);
});

test('a last tick that throws does so each time, and spoils nothing before it', () => {
  const recording = recordGarden(120);
  const { simulation, timeline } = open(recording, {}, failingAt(120));
  expect(timeline.prepare()).toBe(true);
  for (let time = 0; time < 2; time++) expect(() => timeline.seek(120)).toThrow('frost');
  timeline.seek(119);
  expect(hash(simulation)).toBe(hash(runTo(recording, 119)));
});

test('a simulation of another run, or a tick that is no number, is refused', () => {
  expect(() => createTimeline(runTo(recordGarden(9, 1)), recordGarden(9, 2))).toThrow('not been following');
  expect(() => open(recordGarden(9)).timeline.seek(NaN)).toThrow('Cannot seek to tick NaN');
});

test('a seek forward is a jump to views, and a step is not', () => {
  const { simulation, timeline } = open(recordGarden(20));
  const { epoch } = simulation.world;
  timeline.step();
  expect(simulation.world.epoch).toBe(epoch);
  timeline.seek(10);
  expect(simulation.world.epoch).toBeGreaterThan(epoch);
});
