import { addPair } from '../../reference/circles.ts';
import { HEIGHT, WIDTH } from '../../reference/scene.ts';
import { pairsJob } from './finder.ts';

/** The limit: a counting sort into cells, which knows the field's size and that all circles are alike. */
export default pairsJob(({ count, x, y, radius }, tally) => {
  const reach = 2 * radius[0];
  const side = 1.5 * reach;
  // A border of empty cells saves testing for the edges.
  const columns = Math.ceil(WIDTH / side) + 3;
  const starts = new Uint32Array(columns * (Math.ceil(HEIGHT / side) + 3));
  const [cells, ids] = [new Uint32Array(count), new Uint32Array(count)];
  const [sortedX, sortedY] = [new Float32Array(count), new Float32Array(count)];
  const scan = (a: number, from: number, end: number): void => {
    for (let b = from; b < end; b++) {
      const dx = sortedX[a] - sortedX[b];
      const dy = sortedY[a] - sortedY[b];
      if (dx * dx + dy * dy < reach * reach) addPair(tally, ids[a], ids[b]);
    }
  };
  return () => {
    starts.fill(0);
    for (let id = 0; id < count; id++) {
      cells[id] = ((y[id] / side) | 0) * columns + ((x[id] / side) | 0) + 1;
      starts[cells[id]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let id = 0; id < count; id++) {
      const at = --starts[cells[id]];
      ids[at] = id;
      sortedX[at] = x[id];
      sortedY[at] = y[id];
    }
    for (let a = 0; a < count; a++) {
      const cell = cells[ids[a]];
      scan(a, a + 1, starts[cell + 2]);
      scan(a, starts[cell + columns - 1], starts[cell + columns + 2]);
    }
  };
});
