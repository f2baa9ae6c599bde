import type { GameEvent } from '../simulation/types.ts';
import type { World } from '../simulation/world.ts';
import type { DeliveredEvent, RunnerFrame } from './types.ts';

/** What waits for the next frame, and what the last one showed. */
export interface Outbox {
  events: DeliveredEvent[];
  confirmedEvents: DeliveredEvent[];
  /** Whether the last due tick ran a step. If not, the picture rests instead of sliding over the same tick again. */
  hasTicked: boolean;
  /** Whether it moved `world.clock`. If not, animations rest. */
  hasClockMoved: boolean;
  shownEpoch: number;
  shownSeconds: number;
}

export const createOutbox = (): Outbox => ({
  events: [],
  confirmedEvents: [],
  hasTicked: true,
  hasClockMoved: true,
  shownEpoch: 0,
  shownSeconds: 0,
});

export function deliver(
  outbox: Outbox,
  events: readonly GameEvent[],
  tick: number,
  only?: 'predicted' | 'confirmed',
): void {
  for (const event of events) {
    const delivered = { tick, ...event };
    if (only !== 'confirmed') outbox.events.push(delivered);
    if (only !== 'predicted') outbox.confirmedEvents.push(delivered);
  }
}

/** Empties the outbox into a frame. */
export function takeFrame(outbox: Outbox, world: World, timestepAlpha: number): RunnerFrame {
  const { events, confirmedEvents, shownEpoch, shownSeconds } = outbox;
  const jumped = shownEpoch !== world.epoch;
  const alpha = outbox.hasTicked ? timestepAlpha : 1;
  const seconds = Math.max(0, world.clock - (outbox.hasClockMoved ? 1 - alpha : 0)) * world.tickSeconds;
  const deltaSeconds = jumped ? 0 : Math.max(0, seconds - shownSeconds);
  outbox.events = [];
  outbox.confirmedEvents = [];
  outbox.shownEpoch = world.epoch;
  outbox.shownSeconds = seconds;
  return { world, alpha, seconds, deltaSeconds, events, confirmedEvents, jumped };
}
