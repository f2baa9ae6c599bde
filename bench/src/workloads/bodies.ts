import { writeFileSync } from 'node:fs';
import { fromRoot } from '../harness/paths.ts';
import { timeJobs } from '../harness/processes.ts';
import { fasterThanRelease, SKITTER } from '../harness/targets.ts';
import type { Workload } from '../harness/workload.ts';
import { hordeAt } from '../reference/horde-game.ts';
import { LOOSE_TICK, PACKED_TICK } from './whole-game.ts';

interface Comparison {
  /** The file in node/bodies, which is also the row's id. */
  readonly id: string;
  readonly title: string;
  readonly tick: number;
  /** The name and the export of what runs beside Skitter. */
  readonly yardstick: readonly [name: string, job: string];
  readonly times: number;
  readonly releaseRatio: number;
}

const row = ({ id, title, tick, yardstick: [name, job], times, releaseRatio }: Comparison): Workload => ({
  id,
  title,
  unit: 'ms',
  targets: [fasterThanRelease(times, name, releaseRatio)],
  measure(run) {
    const field = { file: fromRoot('bench/dist/horde.json') };
    writeFileSync(field.file, JSON.stringify(hordeAt(run.smoke ? 2000 : 20_000, run.smoke ? LOOSE_TICK : tick)));
    return timeJobs(run, { [SKITTER]: [`bodies/${id}`, field], [name]: [`bodies/${id}`, field, job] });
  },
});

export const bodies: Workload[] = [
  row({
    id: 'crowd',
    title: 'Pushing a packed crowd of 20,000 apart',
    tick: PACKED_TICK,
    yardstick: ['Skitter through forEachOverlap', 'pairByPair'],
    times: 2,
    releaseRatio: 0.9,
  }),
  row({
    id: 'areas',
    title: '200 areas among 20,000, with building the index',
    tick: LOOSE_TICK,
    yardstick: ['Skitter through entitiesAt', 'oneByOne'],
    times: 15,
    releaseRatio: 1.04,
  }),
  row({
    id: 'one-against-many',
    title: 'One body against 20,000',
    tick: LOOSE_TICK,
    yardstick: ['Bare scan', 'bareScan'],
    times: 5,
    releaseRatio: 8.3,
  }),
];
