// What makes a hot loop fast in V8, which compiles a closure for its very arrays if there is only one such closure:
// - It is called in short chunks. One long call stays in slower code that was made mid-loop.
// - It first copies its arrays into locals. Read from the closure inside a loop, they are often not seen to be constant.
// - It reads nothing from an object whose literal runs again later in the first tick. That throws its compiled code away,
//   and it can then stay in the slower code for seconds.

/** A multiple of 4. */
export const CHUNK = 2048;

/** Runs a hot loop over the indexes from `from` up to `to`, and passes `given` on to it. */
export function inChunks<Given = void>(
  from: number,
  to: number,
  loop: (from: number, to: number, given: Given) => void,
  given?: Given,
): void {
  for (let at = from; at < to; at += CHUNK) loop(at, Math.min(at + CHUNK, to), given as Given);
}

/** Inlined into its caller, a hot loop can end up in code that is half as fast. Nothing is inlined through a proxy. */
export const neverInlined = <Loop extends object>(loop: Loop): Loop => new Proxy(loop, {});
