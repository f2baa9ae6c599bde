import { clamp } from '@skitter/engine';

/** The most time that one frame catches up on. A longer gap is lost, so a stall never brings a burst of ticks. */
const MAX_FRAME_MS = 100;

/** Calls `advance` with the time since the last frame, on every animation frame until `signal` aborts. */
export function runClock(advance: (milliseconds: number) => void, signal: AbortSignal): void {
  let last = 0;
  document.addEventListener('visibilitychange', () => (last = 0), { signal });
  const frame = (now: number): void => {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    // A test's fake timers can put the clock back.
    const elapsed = last && clamp(now - last, 0, MAX_FRAME_MS);
    last = now;
    advance(elapsed);
  };
  requestAnimationFrame(frame);
}
