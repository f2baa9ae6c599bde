import RBush from 'rbush';
import { addPair, overlap } from '../../reference/circles.ts';
import { pairsJob } from './finder.ts';

/** Loaded in bulk, and searched in the tree's own order. */
export default pairsJob((circles, tally) => {
  const { x, y } = circles;
  const boxes = Array.from(circles.radius, (r, id) => ({
    minX: x[id] - r,
    minY: y[id] - r,
    maxX: x[id] + r,
    maxY: y[id] + r,
    id,
  }));
  return () => {
    const tree = new RBush<(typeof boxes)[number]>().load(boxes);
    for (const box of tree.all()) {
      for (const { id } of tree.search(box))
        if (id > box.id && overlap(circles, box.id, id)) addPair(tally, box.id, id);
    }
  };
});
