/** A 60 Hz display shows a little under 60 frames a second, and any page drops the odd one. */
const LEAST_FPS = 58;
/** A new number of critters is not judged while it is spawned and uploaded. */
const SETTLE_MS = 250;
const TRIAL_MS = 1000;
const FIRST_COUNT = 1000;
const GROWTH = 4;
/** The search ends when the least swarm that failed is within this factor of the largest that held. */
const PRECISION = 1.05;

/** A search for the largest swarm that holds 60 frames per second, whatever the display's own rate. */
export interface Search {
  /** The number to show now. Once the search is done, the answer: 0 if not even one critter held. */
  readonly count: number;
  readonly isDone: boolean;
  /** Reports a frame that was drawn with `count` critters. */
  frame(nowMs: number): void;
  /** Begins the present trial again, after a pause. */
  retry(): void;
}

export function createSearch(maxCount: number): Search {
  let held = 0;
  let failed = Infinity;
  let firstMs: number | undefined;
  let startMs: number | undefined;
  let frames = 0;

  const judge = (holds: boolean): void => {
    if (holds) held = search.count;
    else failed = search.count;
    search.isDone = held === maxCount || failed <= Math.max(held + 1, held * PRECISION);
    if (search.isDone) search.count = held;
    else if (failed === Infinity) search.count = Math.min(held * GROWTH, maxCount);
    else search.count = Math.ceil(held ? Math.sqrt(held * failed) : failed / GROWTH);
    if (search.count === failed) search.count--;
    search.retry();
  };

  const search = {
    count: Math.min(FIRST_COUNT, maxCount),
    isDone: false,
    frame(nowMs: number): void {
      firstMs ??= nowMs;
      if (search.isDone || nowMs - firstMs < SETTLE_MS) return;
      startMs ??= nowMs;
      const elapsedMs = nowMs - startMs;
      if (elapsedMs >= TRIAL_MS) judge((frames * 1000) / elapsedMs >= LEAST_FPS);
      else frames++;
    },
    retry(): void {
      firstMs = startMs = undefined;
      frames = 0;
    },
  };
  return search;
}
