/** A long re-run. Finish it at once, or advance it a little on each frame so that a page stays responsive. */
export interface Task<Result> {
  /** From 0 to 1. */
  readonly progress: number;
  /** Runs at most `maxTicks` more ticks, and says whether the task is done. */
  advance(maxTicks: number): boolean;
  /** Runs whatever is left, and gives the result. */
  finish(): Result;
}

/** Makes a task of work that yields before each of its ticks. */
export function createTask<Result>(totalTicks: number, work: Generator<void, Result>): Task<Result> {
  let last: IteratorResult<void, Result> | undefined;
  let failure: { readonly error: unknown } | undefined;
  let ticks = 0;
  const advance = (maxTicks: number): boolean => {
    if (failure) throw failure.error;
    try {
      last ??= work.next();
      for (const end = ticks + maxTicks; !last.done && ticks < end; ticks++) last = work.next();
    } catch (error) {
      failure = { error };
      throw error;
    }
    return last.done === true;
  };
  return {
    get progress() {
      return last?.done ? 1 : ticks / (totalTicks || 1);
    },
    advance,
    finish() {
      advance(Infinity);
      return last?.value as Result;
    },
  };
}
