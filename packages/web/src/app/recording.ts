import type { InputFrame, World } from '@skitter/engine';
import type { Recording } from '@skitter/engine/replay';

/** Recording stops here. At 60 ticks a second, that is after about an hour with the mouse always moving, and 4.6 hours at most. */
const BUDGET_BYTES = 32e6;

/** Starts recording a world that is at tick 0. Call the function with each frame, before stepping. */
export function createRecording(world: World): [Recording, (frame: InputFrame) => void] {
  const { seed, options, capacity } = world;
  const frames: InputFrame[] = [];
  let bytes = 0;
  let lastText = '';
  let last: InputFrame = {};
  let given: InputFrame | undefined;
  const record = (frame: InputFrame): void => {
    // Playing on after a rewind drops the old future.
    if (world.tick < frames.length) frames.length = world.tick;
    if (world.tick > frames.length || bytes > BUDGET_BYTES) return;
    const text = frame === given ? lastText : JSON.stringify(frame);
    given = frame;
    if (text !== lastText) {
      lastText = text;
      last = JSON.parse(text);
      bytes += 3 * text.length;
    }
    bytes += 32;
    frames.push(last);
  };
  return [{ seed, options: structuredClone(options), capacity, frames }, record];
}
