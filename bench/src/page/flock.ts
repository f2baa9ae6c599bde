import { createMover } from '../reference/mover.ts';
import type { Locate } from '../reference/positions.ts';
import { type Critters, copyCritter, createStarts, forEachBirth, type Scene } from '../reference/scene.ts';

/**
 * The peers' game state, as an expert would keep it for speed: typed arrays without holes, already in the order of
 * their layers, where a newcomer simply overwrites the critter that it replaces.
 */
export interface Flock extends Critters {
  tick: number;
  /** Runs one frame's ticks. */
  advance(): void;
  /** Like `advance`, but leaves the last tick's moves to the caller, whose own loop can then do both jobs in one pass. */
  begin(): void;
  move(slot: number): void;
  readonly locate: Locate;
}

export function createFlock(scene: Scene, onBirth?: (slot: number) => void): Flock {
  const { count, ticks = 1 } = scene;
  const starts = createStarts(count);
  const critters = createStarts(count);
  const move = createMover(critters);
  const replace = (slot: number, start: number): void => {
    copyCritter(starts, start, critters, slot);
    onBirth?.(slot);
  };
  const run = (movingTicks: number): void => {
    for (let at = 0; at < ticks; at++) {
      forEachBirth(scene, ++flock.tick, replace);
      if (at < movingTicks) for (let slot = 0; slot < count; slot++) move(slot);
    }
  };
  const flock: Flock = {
    ...critters,
    tick: 0,
    move,
    advance: () => run(ticks),
    begin: () => run(ticks - 1),
    locate: (slot) => ({ x: critters.x[slot], y: critters.y[slot] }),
  };
  return flock;
}
