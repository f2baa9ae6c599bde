import type { Simulation } from '../simulation/simulation.ts';
import { snapshot } from './snapshot.ts';

/** Evenly spaced snapshots of one run. When they outgrow their budget, the spacing doubles. */
export interface Keyframes {
  readonly byTick: ReadonlyMap<number, Uint8Array>;
  readonly bytes: () => number;
  /** Takes a snapshot if one is due at the simulation's tick. */
  readonly offer: (simulation: Simulation) => void;
  /** The latest tick up to this one that has a snapshot, or else 0. */
  readonly latest: (tick: number) => number;
  readonly dropAfter: (tick: number) => void;
}

export function createKeyframes(budgetBytes: number, firstSpacingTicks: number): Keyframes {
  const byTick = new Map<number, Uint8Array>();
  let spacingTicks = firstSpacingTicks;
  let bytes = 0;
  const drop = (isUnwanted: (tick: number) => boolean): void => {
    for (const [tick, { length }] of byTick) {
      if (isUnwanted(tick) && byTick.delete(tick)) bytes -= length;
    }
  };
  return {
    byTick,
    bytes: () => bytes,
    offer(simulation) {
      const { tick } = simulation.world;
      // Tick 0 needs none: a restart gives it.
      if (tick === 0 || tick % spacingTicks !== 0 || byTick.has(tick)) return;
      const taken = snapshot(simulation);
      byTick.set(tick, taken);
      bytes += taken.length;
      while (bytes > budgetBytes) {
        spacingTicks *= 2;
        drop((kept) => kept % spacingTicks !== 0);
      }
    },
    latest(tick) {
      let found = tick - (tick % spacingTicks);
      while (found > 0 && !byTick.has(found)) found -= spacingTicks;
      return found;
    },
    dropAfter: (tick) => drop((kept) => kept > tick),
  };
}
