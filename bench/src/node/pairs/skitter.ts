import { createSimulation, defineGame, forEachOverlap, Position, Radius } from '@skitter/engine';
import { addPair } from '../../reference/circles.ts';
import { HEIGHT, WIDTH } from '../../reference/scene.ts';
import { pairsJob } from './finder.ts';

export default pairsJob(({ count, x, y, radius }, tally) => {
  const size = { width: WIDTH, height: HEIGHT };
  const { world } = createSimulation(
    defineGame({ id: 'bench', size, capacity: count, components: [Position, Radius] }),
  );
  for (let at = 0; at < count; at++) world.spawn(Position({ x: x[at], y: y[at] }), Radius({ value: radius[at] }));
  // Ids start at 1.
  return () => forEachOverlap(world, Radius, (a, b) => addPair(tally, a - 1, b - 1));
});
