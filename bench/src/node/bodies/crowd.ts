import { ok } from 'node:assert/strict';
import { forEachOverlap, Position, type System, separating } from '@skitter/engine';
import { overlapOf } from '../../reference/horde-outcome.ts';
import type { Job } from '../job.ts';
import { Enemy, type Field, loadField } from './field.ts';

/** One pass over the same crowd each time. */
const crowdJob =
  (createSystem: () => System) =>
  (field: Field): Job => {
    const pushApart = createSystem();
    const { world, horde } = loadField(field);
    const { x, y } = world.columns(Position);
    const [startX, startY] = [x.slice(), y.slice()];
    return {
      prepare() {
        x.set(startX);
        y.set(startY);
      },
      work: () => pushApart(world),
      check() {
        // One pass over a packed crowd only eases its edge, so the check takes more.
        for (let pass = 0; pass < 50; pass++) pushApart(world);
        const left =
          overlapOf(world.query(Enemy).map((enemy) => world.get(enemy, Position))) / overlapOf(horde.enemies);
        ok(left < 0.95, `${left} of the overlap is left.`);
      },
    };
  };

export default crowdJob(() => separating({ only: [Enemy] }));

export const pairByPair = crowdJob(() => (world) => {
  const { x, y } = world.columns(Position);
  forEachOverlap(world, Enemy, (a, b, { normalX, normalY, depth }) => {
    x[a] += (normalX * depth) / 2;
    y[a] += (normalY * depth) / 2;
    x[b] -= (normalX * depth) / 2;
    y[b] -= (normalY * depth) / 2;
  });
});
