import { deepStrictEqual } from 'node:assert/strict';
import { decodeReplay, encodeReplay } from '@skitter/engine/replay';
import { timeJobs } from '../harness/processes.ts';
import { atMost, SKITTER } from '../harness/targets.ts';
import { fewer, type Workload } from '../harness/workload.ts';
import { makeRestlessReplay } from '../reference/plays.ts';

const TEN_MINUTES_TICKS = 36_000;

export const replays: Workload[] = [
  {
    id: 'replay-size',
    title: 'Replay of ten minutes of Critters, the mouse never still',
    unit: 'kB',
    targets: [atMost(100)],
    async measure(run) {
      const replay = makeRestlessReplay(run.size(TEN_MINUTES_TICKS));
      const bytes = encodeReplay(replay);
      deepStrictEqual(decodeReplay(bytes).result, replay.result);
      return { [SKITTER]: bytes.length / 1000 };
    },
  },
  {
    id: 'replay-time',
    title: 'Verifying that replay, and seeking in it',
    unit: 'ms',
    targets: [atMost(1000, 'Verify'), atMost(100, 'Seek')],
    measure(run) {
      const ticks = run.size(TEN_MINUTES_TICKS);
      return timeJobs(fewer(run), {
        Verify: ['history/replay', { ticks }, 'verify'],
        Seek: ['history/replay', { ticks }, 'seek'],
        'Seek to the end before any snapshot is taken': ['history/replay', { ticks, isFirst: true }, 'seek'],
      });
    },
  },
];
