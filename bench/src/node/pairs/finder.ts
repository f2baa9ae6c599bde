import { type Circles, createCircles, expectedPairs, type Layout, type Tally } from '../../reference/circles.ts';
import type { Job } from '../job.ts';

/** The job of finding every overlapping pair from nothing, as on a tick in which every circle has moved. */
export const pairsJob =
  (createFinder: (circles: Circles, tally: Tally) => () => void) =>
  (layout: Layout): Job => {
    const circles = createCircles(layout);
    const tally = { pairs: 0, checksum: 0 };
    const find = createFinder(circles, tally);
    return {
      work() {
        tally.pairs = tally.checksum = 0;
        find();
      },
      check() {
        const { pairs, checksum } = expectedPairs(circles);
        if (tally.pairs !== pairs) throw new Error(`It found ${tally.pairs} pairs, and there are ${pairs}.`);
        if (tally.checksum !== checksum) throw new Error('It found the wrong pairs.');
      },
    };
  };
