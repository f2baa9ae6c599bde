/** A reader's reason for refusing bytes, worded to follow a colon. */
class Refusal extends Error {}

export function check(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Refusal(problem);
}

/** Runs a reader, and turns whatever stops it into one error that gives the cause. */
export function attempt<V>(what: string, read: () => V): V {
  try {
    return read();
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\.$/, '');
    const problem = cause instanceof Refusal ? reason : `its contents are damaged (${reason})`;
    throw new Error(`Cannot ${what}: ${problem}.`, { cause });
  }
}
