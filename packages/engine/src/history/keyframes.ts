import type { Game } from '../simulation/game.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { snapshot } from './snapshot.ts';

/** What it takes to read a snapshot. After a hot reload, the game may be an earlier version. */
export interface Origin {
  readonly game: Game;
  readonly capacity: number;
}

/** Evenly spaced snapshots of one run, from which a seek starts. When they outgrow their budget, the spacing doubles. */
export interface Keyframes {
  readonly byTick: Map<number, Uint8Array>;
  readonly origins: WeakMap<Uint8Array, Origin>;
  readonly budgetBytes: number;
  spacingTicks: number;
  bytes: number;
  /** The tick from which the present rules apply, if the rules were changed during the run. Its keyframe is always kept. */
  editTick?: number;
  /** Takes a snapshot if one is due at the simulation's tick. */
  offer(simulation: Simulation): void;
}

export function createKeyframes(budgetBytes = 32 * 1024 * 1024, spacingTicks = 60): Keyframes {
  const keyframes: Keyframes = {
    byTick: new Map(),
    origins: new WeakMap(),
    budgetBytes,
    spacingTicks,
    bytes: 0,
    offer(simulation) {
      const { tick } = simulation.world;
      // Tick 0 needs none: a restart gives it.
      if (tick > 0 && tick % keyframes.spacingTicks === 0 && !keyframes.byTick.has(tick))
        takeKeyframe(keyframes, simulation);
    },
  };
  return keyframes;
}

function dropKeyframes(keyframes: Keyframes, isUnwanted: (tick: number) => boolean): void {
  for (const [tick, bytes] of keyframes.byTick) {
    if (isUnwanted(tick) && keyframes.byTick.delete(tick)) keyframes.bytes -= bytes.length;
  }
}

export const dropKeyframesAfter = (keyframes: Keyframes, lastTick: number): void =>
  dropKeyframes(keyframes, (tick) => tick > lastTick);

function takeKeyframe(keyframes: Keyframes, simulation: Simulation): void {
  const { byTick, editTick } = keyframes;
  const bytes = snapshot(simulation);
  byTick.set(simulation.world.tick, bytes);
  keyframes.origins.set(bytes, { game: simulation.game, capacity: simulation.world.capacity });
  keyframes.bytes += bytes.length;
  while (keyframes.bytes > keyframes.budgetBytes && byTick.size > (byTick.has(editTick ?? -1) ? 1 : 0)) {
    keyframes.spacingTicks *= 2;
    dropKeyframes(keyframes, (tick) => tick !== editTick && tick % keyframes.spacingTicks !== 0);
  }
}

/** Notes that the present rules apply from the simulation's tick on. What came after it under other rules is forgotten. */
export function markEdit(keyframes: Keyframes, simulation: Simulation): void {
  keyframes.editTick = simulation.world.tick;
  dropKeyframesAfter(keyframes, keyframes.editTick - 1);
  if (keyframes.editTick > 0) takeKeyframe(keyframes, simulation);
}

/** The latest tick up to `lastTick` that has a keyframe, or else 0. */
export function latestKeyframeTick({ byTick }: Keyframes, lastTick: number): number {
  let latest = 0;
  for (const tick of byTick.keys()) if (tick <= lastTick && tick > latest) latest = tick;
  return latest;
}
