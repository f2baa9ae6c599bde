import Flatbush from 'flatbush';
import { addPair, overlap } from '../../reference/circles.ts';
import { pairsJob } from './finder.ts';

/** 4, 8 and 32 are no faster for this work. */
const NODE_SIZE = 16;

/** A filter takes each candidate, so that no list of results is filled. Searching in the index's order helps the cache. */
export default pairsJob((circles, tally) => () => {
  const { count, x, y, radius } = circles;
  const index = new Flatbush(count, NODE_SIZE);
  for (let a = 0; a < count; a++) index.add(x[a] - radius[a], y[a] - radius[a], x[a] + radius[a], y[a] + radius[a]);
  index.finish();
  let a = 0;
  const take = (b: number): boolean => {
    if (b > a && overlap(circles, a, b)) addPair(tally, a, b);
    return false;
  };
  for (a of index.search(index.minX, index.minY, index.maxX, index.maxY)) {
    index.search(x[a] - radius[a], y[a] - radius[a], x[a] + radius[a], y[a] + radius[a], take);
  }
});
