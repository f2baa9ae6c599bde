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
