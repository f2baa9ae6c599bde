import { timeJobs } from '../harness/processes.ts';
import { atLeast, atMost, faster, SKITTER } from '../harness/targets.ts';
import { fewer, type Workload } from '../harness/workload.ts';
import { measureLateJoin } from '../online/late-join.ts';
import { measureMatchFrames, SLOW_FRAMES } from '../online/match-frames.ts';
import { GROWTH, measureRelayLoad, NOISE_KB_PER_SECOND, ON_TIME } from '../online/relay-load.ts';
import { measureTraffic } from '../online/traffic.ts';

const rollback = (name: string, size: number): Workload => ({
  id: `online-rollback-${name}`,
  title: `Rolling back 8 ticks of ${size.toLocaleString('en-US')} bouncing bodies, and running one more`,
  unit: 'ms',
  targets: [faster(10)],
  measure(run) {
    const count = run.size(size);
    return timeJobs(fewer(run), {
      [SKITTER]: ['rollback/skitter', { count }],
      NetplayJS: ['rollback/netplayjs', { count }],
    });
  },
});

export const online: Workload[] = [
  {
    id: 'online-frame',
    title: "Stampede's frame with four players, 5,000 bugs and a round trip of 150 ms with jitter, rollbacks included",
    unit: 'ms',
    targets: [atMost(8, SLOW_FRAMES)],
    measure: measureMatchFrames,
  },
  rollback('1k', 1000),
  rollback('10k', 10_000),
  {
    id: 'online-traffic',
    title: 'Traffic of each of four players on keys, in both directions together',
    unit: 'kB/s',
    targets: [atMost(3)],
    measure: measureTraffic,
  },
  {
    id: 'online-join',
    title: 'Joining a match of 5,000 bodies that is 20 minutes old, with a round trip of 150 ms',
    unit: 's',
    isSlow: true,
    targets: [atMost(2)],
    measure: measureLateJoin,
  },
  {
    id: 'online-relay',
    title: 'One relay with 200 rooms of four',
    unit: '',
    targets: [atLeast(99, ON_TIME), atMost(NOISE_KB_PER_SECOND, GROWTH)],
    measure: measureRelayLoad,
  },
];
