import {
  createCheckpoint,
  createSimulation,
  hash,
  Position,
  Rotation,
  restore,
  Scale,
  snapshot,
} from '@skitter/engine';
import { getAllEntities, query } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startGame } from '../small-game.ts';
import { garden, recordGarden } from './games.ts';

const ascending = (entities) => [...entities].sort((a, b) => a - b);

test('loading any checkpoint, in any order, gives the state that was taken and the same future', () => {
  const recording = recordGarden(400);
  const straight = createSimulation(garden, recording);
  const hashes = [hash(straight), ...recording.frames.map((frame) => straight.step(frame) && hash(straight))];
  const move = fc.tuple(fc.constantFrom('take', 'load'), fc.nat(2), fc.nat(60));
  fc.assert(
    fc.property(fc.array(move, { maxLength: 12 }), (moves) => {
      const simulation = createSimulation(garden, recording);
      const { world } = simulation;
      const { epoch } = world;
      const checkpoints = [0, 1, 2].map(() => createCheckpoint(simulation));
      for (const checkpoint of checkpoints) checkpoint.take();
      for (const [method, slot, ticks] of moves) {
        checkpoints[slot][method]();
        expect([world.tick, hash(simulation)]).toEqual([checkpoints[slot].tick, hashes[world.tick]]);
        expect(ascending(getAllEntities(world.ecs))).toEqual(world.query());
        expect(ascending(query(world.ecs, [Scale]))).toEqual(world.query(Scale));
        for (const frame of recording.frames.slice(world.tick, world.tick + ticks)) simulation.step(frame);
        expect(hash(simulation)).toBe(hashes[world.tick]);
      }
      expect(world.epoch).toBe(epoch);
    }),
    { numRuns: 40 },
  );
});

test('a checkpoint follows a world that grows and shrinks, and outlives a restart', () => {
  const simulation = startGame({ components: [Position, Scale] }, { seed: 3 });
  const { world } = simulation;
  const checkpoint = createCheckpoint(simulation);
  for (const count of [1, 5000, 31, 32, 900, 0]) {
    simulation.restart({ seed: count });
    for (let x = 0; x < count; x++) world.spawn(Position({ x }), Scale({ x }));
    const before = snapshot(simulation);
    checkpoint.take();
    simulation.restart({ seed: 9 });
    for (let y = 0; y < 2000; y++) world.spawn(Scale({ y }));
    checkpoint.load();
    expect(snapshot(simulation)).toEqual(before);
    expect(world.columns(Scale).y[count + 1]).toBe(1);
  }
});

test('state comes back as a copy, with its shared objects, holes and odd numbers', () => {
  const simulation = startGame({ state: () => ({}) });
  const { world } = simulation;
  const sword = { damage: -0 };
  Object.assign(world.state, { hand: sword, pack: Object.assign([sword], { 2: NaN }), none: undefined });
  const before = snapshot(simulation);
  const checkpoint = createCheckpoint(simulation);
  checkpoint.take();
  for (let round = 0; round < 2; round++) {
    world.state.hand.damage = 9;
    checkpoint.load();
    expect(world.state.hand).toBe(world.state.pack[0]);
    expect(snapshot(simulation)).toEqual(before);
  }
});

test('misuse is named, and the last copy is kept', () => {
  const simulation = startGame({ state: () => ({ score: 1 }), systems: [() => checkpoint.take()] });
  const checkpoint = createCheckpoint(simulation);
  expect(() => checkpoint.load()).toThrow('Call take()');
  checkpoint.take();
  expect(() => simulation.step()).toThrow('between ticks');
  simulation.world.state.seen = new Set();
  expect(() => checkpoint.take()).toThrow('state.seen is an instance of Set');
  checkpoint.load();
  expect([simulation.world.tick, simulation.world.state]).toEqual([0, { score: 1 }]);
});

test('a checkpoint keeps previous rotations, and a restore starts them afresh', () => {
  const simulation = startGame({ components: [Rotation] });
  const { world } = simulation;
  const wheel = world.spawn(Rotation({ radians: 1 }));
  world.set(wheel, Rotation({ radians: 2 }));
  const checkpoint = createCheckpoint(simulation);
  checkpoint.take();
  const { placements } = world;
  restore(simulation, snapshot(simulation));
  expect(world.previous.radians[wheel]).toBe(2);
  checkpoint.load();
  expect(world.previous.radians[wheel]).toBe(1);
  expect(world.placements).toBe(placements + 2);
});
