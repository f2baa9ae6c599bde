/** Averages over a stretch of frames. The two times are per frame. */
export interface Sample {
  readonly tickMs: number;
  readonly drawMs: number;
  readonly fps: number;
}

export const MAX_SAMPLES = 40;
const SAMPLE_MS = 400;

export interface Meter {
  /** Oldest first. */
  readonly samples: readonly Sample[];
  /** Counts a frame, and says whether that made a new sample. */
  frame(nowMs: number, tickMs: number, drawMs: number): boolean;
  /** Drops the sample in progress, so that a pause does not count as a slow frame. */
  reset(): void;
}

export function createMeter(): Meter {
  const samples: Sample[] = [];
  let sum: { startMs: number; frames: number; tickMs: number; drawMs: number } | undefined;
  return {
    samples,
    frame(nowMs, tickMs, drawMs) {
      if (sum) {
        const frames = ++sum.frames;
        sum.tickMs += tickMs;
        sum.drawMs += drawMs;
        const elapsedMs = nowMs - sum.startMs;
        if (elapsedMs < SAMPLE_MS) return false;
        samples.push({ tickMs: sum.tickMs / frames, drawMs: sum.drawMs / frames, fps: (frames * 1000) / elapsedMs });
        if (samples.length > MAX_SAMPLES) samples.shift();
      }
      const isSampled = !!sum;
      sum = { startMs: nowMs, frames: 0, tickMs: 0, drawMs: 0 };
      return isSampled;
    },
    reset() {
      sum = undefined;
    },
  };
}
