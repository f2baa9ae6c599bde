import type { Playhead } from '@skitter/engine';

/** A slice ends once it has taken this long. Its last call can be as long as all before it, which still fits a frame. */
const SLICE_MS = 8;
const MAX_TICKS_PER_CALL = 256;

/**
 * Calls `advance` until it gives true, letting the page draw and take input in between. The first slice runs at once.
 * Rejects if `signal` aborts.
 */
export async function inSlices(advance: (maxTicks: number) => boolean, signal?: AbortSignal): Promise<void> {
  for (;;) {
    signal?.throwIfAborted();
    const endMs = performance.now() + SLICE_MS;
    for (let ticks = 1; performance.now() < endMs || ticks === 1; ticks = Math.min(ticks * 2, MAX_TICKS_PER_CALL)) {
      if (advance(ticks)) return;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** The latest seek of each playhead. */
const journeys = new WeakMap<Playhead, Promise<void>>();

/** Seeks without freezing the page, and resolves on arrival. A later call redirects a seek that is under way. */
export function seekInSlices(playhead: Playhead, tick: number): Promise<void> {
  const journey = playhead.isSeeking && journeys.get(playhead);
  if (playhead.seek(tick, 0)) return Promise.resolve();
  if (journey) return journey;
  const begun = inSlices((maxTicks) => !playhead.isSeeking || playhead.seek(playhead.tick, maxTicks));
  journeys.set(playhead, begun);
  return begun;
}

/** Takes a playhead's missing snapshots in the background, for as long as `isWanted` gives true. Gives false if a tick threw. */
export const prepareInSlices = (playhead: Playhead, isWanted: () => boolean): Promise<boolean> =>
  inSlices((maxTicks) => !isWanted() || playhead.prepare(maxTicks)).then(
    () => true,
    // The error is reported when the game gets to that tick.
    () => false,
  );
