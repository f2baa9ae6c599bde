import type { RawTag } from './document.ts';
import type { AtlasAnimation, AtlasFrame } from './types.ts';

const maxUnrolledFrames = 1_000_000;

/** Aseprite's tags as animations. A repeat count is a number of passes; each way of a ping-pong is one pass. */
export function unrollTags(tags: RawTag[], frames: AtlasFrame[]): [string, AtlasAnimation][] {
  let total = 0;
  return tags.map(({ name, from, to, direction, repeat }) => {
    if (from > to || to >= frames.length) {
      throw new Error(`tag "${name}" runs from frame ${from} to ${to}, but the frames are 0 to ${frames.length - 1}`);
    }
    const span = to - from;
    const bounces = direction.startsWith('pingpong') && span > 0;
    const period = bounces ? 2 * span : span + 1;
    const length = repeat === 0 ? period : bounces ? repeat * span + 1 : repeat * period;
    total += length;
    if (total > maxUnrolledFrames) {
      throw new Error(`tag "${name}" takes the animations past the limit of ${maxUnrolledFrames} frames`);
    }
    const startsAtEnd = direction.endsWith('reverse');
    const played = Array.from({ length }, (_, step) => {
      const phase = step % period;
      const distance = phase > span ? period - phase : phase;
      return frames[startsAtEnd ? to - distance : from + distance];
    });
    return [name, { frames: played, loop: repeat === 0 }];
  });
}
