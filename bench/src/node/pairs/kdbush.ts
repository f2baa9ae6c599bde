import KDBush from 'kdbush';
import { addPair, overlap } from '../../reference/circles.ts';
import { pairsJob } from './finder.ts';

/** 8, 16 and 64 are no faster for this work. */
const NODE_SIZE = 32;

/** It holds points, so the larger circle of a pair looks for the smaller. Searching in the index's order helps the cache. */
export default pairsJob((circles, tally) => () => {
  const { count, x, y, radius } = circles;
  const index = new KDBush(count, NODE_SIZE, Float32Array);
  for (let at = 0; at < count; at++) index.add(x[at], y[at]);
  index.finish();
  const found = new Uint32Array(count);
  for (let at = 0; at < count; at++) {
    const a = index.ids[at];
    const length = index.withinInto(x[a], y[a], 2 * radius[a], found);
    for (let i = 0; i < length; i++) {
      const b = found[i];
      if ((radius[b] < radius[a] || (radius[b] === radius[a] && b > a)) && overlap(circles, a, b)) addPair(tally, a, b);
    }
  }
});
