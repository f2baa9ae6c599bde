import { equal, ok } from 'node:assert/strict';
import { createSimulation, hash, Position, type Simulation } from '@skitter/engine';
import { swarm } from '@skitter/game';
import { GAMES, readGolden } from '../../reference/plays.ts';
import type { Job } from '../job.ts';

/** Every tick of a game's golden replay. */
export function playGolden({ id }: { id: string }): Job {
  const replay = readGolden(id);
  const simulation = createSimulation(GAMES[id], replay);
  return {
    prepare: () => simulation.restart(replay),
    work() {
      for (const frame of replay.frames) simulation.step(frame);
    },
    check: () => equal(hash(simulation), replay.result.hash),
  };
}

export function generateWorld(options: { columns: number; rows: number }): Job {
  let simulation: Simulation;
  return {
    work: () => (simulation = createSimulation(GAMES.ninedraft, { seed: 7, options })),
    check() {
      const { cells } = simulation.world.grids.blocks;
      equal(cells.length, options.columns * options.rows);
      ok(cells.filter(Boolean).length > cells.length / 4, 'The world is nearly empty.');
    },
  };
}

export function runSwarm({ count }: { count: number }): Job {
  const { world, step } = createSimulation(swarm, { options: { count }, capacity: count });
  return { work: () => step(), check: () => equal(world.query(Position).length, count) };
}
