import { writeFileSync } from 'node:fs';
import { fromRoot } from '../harness/paths.ts';
import type { NodeEntries } from '../harness/processes.ts';
import { timeBesideRelease } from '../harness/release.ts';
import { fasterThanRelease, SKITTER } from '../harness/targets.ts';
import type { Workload } from '../harness/workload.ts';
import { hordeAt } from '../reference/horde-game.ts';
import { LOOSE_TICK, PACKED_TICK } from './whole-game.ts';

interface Comparison {
  /** The file in node/bodies, which is also the row's id. */
  readonly id: string;
  readonly title: string;
  readonly tick: number;
  readonly times: number;
  /** The export that does the work in the way of version 0.1. */
  readonly releaseJob: string;
  /** The export that does it with no engine, if there is one. */
  readonly bareJob?: string;
}

const row = ({ id, title, tick, times, releaseJob, bareJob }: Comparison): Workload => ({
  id,
  title,
  unit: 'ms',
  targets: [fasterThanRelease(times)],
  measure(run) {
    const field = { file: fromRoot('bench/dist/horde.json') };
    writeFileSync(field.file, JSON.stringify(hordeAt(run.smoke ? 2000 : 20_000, run.smoke ? LOOSE_TICK : tick)));
    const file = `bodies/${id}`;
    const bare: NodeEntries = bareJob ? { 'Bare scan': [file, field, bareJob] } : {};
    return timeBesideRelease(run, { [SKITTER]: [file, field], ...bare }, [file, field, releaseJob]);
  },
});

export const bodies: Workload[] = [
  row({
    id: 'crowd',
    title: "Pushing a packed crowd of 20,000 apart, beside version 0.1's forEachOverlap",
    tick: PACKED_TICK,
    times: 2,
    releaseJob: 'pairByPair',
  }),
  row({
    id: 'areas',
    title: "200 areas among 20,000, with building the index, beside version 0.1's entitiesAt",
    tick: LOOSE_TICK,
    times: 15,
    releaseJob: 'oneByOne',
  }),
  row({
    id: 'one-against-many',
    title: 'One body against 20,000',
    tick: LOOSE_TICK,
    times: 5,
    releaseJob: 'default',
    bareJob: 'bareScan',
  }),
];
