// After a rollback the same ticks run again, and emit mostly the same events. Views have had those already.
import type { GameEvent } from '../../simulation/types.ts';

/** A correction can move an event to a later tick. One that has not come back after this many is forgotten. */
const GRACE_TICKS = 8;

/** An event that views have had, from a tick that was then rolled back. */
export interface ShownEvent {
  readonly event: GameEvent;
  /** The tick that the game had reached when it was rolled back. */
  readonly headTick: number;
}

export interface TickEvent {
  readonly event: GameEvent;
  readonly tick: number;
}

/**
 * Pairs off new events with shown ones, and gives the new ones that are left over, in order. Equal events are paired
 * first. Then come those of one type and sound, as a hit that a correction has moved a little is still the same hit.
 */
export function withoutShown(shown: ShownEvent[], events: TickEvent[], nowTick: number): TickEvent[] {
  if (shown.length === 0) return events;
  let unpaired = shown.filter(({ headTick }) => nowTick <= headTick + GRACE_TICKS);
  let fresh = events;
  for (const keyOf of [JSON.stringify, ({ type, sound }: GameEvent) => `${String(type)} ${sound}`]) {
    const byKey = new Map<string, ShownEvent[]>();
    for (const each of unpaired) {
      const key = keyOf(each.event);
      if (!byKey.get(key)?.push(each)) byKey.set(key, [each]);
    }
    fresh = fresh.filter(({ event }) => !byKey.get(keyOf(event))?.pop());
    unpaired = [...byKey.values()].flat();
  }
  shown.length = 0;
  for (const each of unpaired) shown.push(each);
  return fresh;
}
