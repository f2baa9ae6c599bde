import { createRandom } from '@skitter/engine';
import { HEIGHT, WIDTH } from './scene.ts';

export interface Layout {
  readonly count: number;
  /** `mixed`: one circle in a hundred is up to 32 times as wide. `crowd`: one in a hundred stands on the same spot. */
  readonly shape?: 'mixed' | 'crowd';
}

export interface Circles {
  readonly count: number;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array;
}

/** Circles all over the field, of the size at which each overlaps one other on average: 0.83 px at 100,000. */
export function createCircles({ count, shape }: Layout): Circles {
  const random = createRandom(3);
  const [x, y, radius] = [0, 0, 0].map(() => new Float32Array(count));
  for (let at = 0; at < count; at++) {
    const isOdd = at % 100 === 0;
    const isCrowded = isOdd && shape === 'crowd';
    x[at] = isCrowded ? WIDTH / 2 : random.range(0, WIDTH);
    y[at] = isCrowded ? HEIGHT / 2 : random.range(0, HEIGHT);
    radius[at] = 0.83 * Math.sqrt(100_000 / count);
    if (shape === 'mixed') radius[at] *= 2 ** (isOdd ? random.range(1, 5) : random.range(-1, 0.5));
  }
  return { count, x, y, radius };
}

export function overlap({ x, y, radius }: Circles, a: number, b: number): boolean {
  const dx = x[a] - x[b];
  const dy = y[a] - y[b];
  const reach = radius[a] + radius[b];
  return dx * dx + dy * dy < reach * reach;
}

/** Sums up a set of pairs, whatever their order. */
export interface Tally {
  pairs: number;
  checksum: number;
}

export function addPair(tally: Tally, a: number, b: number): void {
  tally.pairs++;
  tally.checksum = (tally.checksum + Math.imul(a + 1, b + 1)) & 0x3fffffff;
}

/** The reference: a plain sweep from left to right. */
export function expectedPairs(circles: Circles): Tally {
  const { x, radius } = circles;
  const tally = { pairs: 0, checksum: 0 };
  const order = Uint32Array.from(x.keys()).sort((a, b) => x[a] - radius[a] - (x[b] - radius[b]));
  const [sortedX, sortedY, sortedRadius] = [x, circles.y, radius].map((column) =>
    column.map((_, at) => column[order[at]]),
  );
  const sorted = { count: circles.count, x: sortedX, y: sortedY, radius: sortedRadius };
  for (let a = 0; a < order.length; a++) {
    const right = sortedX[a] + sortedRadius[a];
    for (let b = a + 1; b < order.length && sortedX[b] - sortedRadius[b] <= right; b++) {
      if (overlap(sorted, a, b)) addPair(tally, order[a], order[b]);
    }
  }
  return tally;
}
