import { type Component, createSimulation, defineGame, type System, type World } from '@skitter/engine';
import { HEIGHT, WIDTH } from '../../reference/scene.ts';
import type { Job } from '../job.ts';

/** How many things use a feature. */
export interface Size {
  readonly count: number;
}

interface Trial {
  readonly components: readonly Component[];
  /** Runs once for each of the things. */
  spawn(world: World, index: number): void;
  readonly systems: readonly System[];
  check(world: World): void;
}

/** The job of one tick in a game of `count` things, each of which may take three entities. */
export function gameJob({ count }: Size, { components, spawn, systems, check }: Trial): Job {
  const size = { width: WIDTH, height: HEIGHT };
  const { world, step } = createSimulation(defineGame({ id: 'bench', size, capacity: 3 * count, components, systems }));
  for (let index = 0; index < count; index++) spawn(world, index);
  return { work: () => void step(), check: () => check(world) };
}
