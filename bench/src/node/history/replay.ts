import { equal } from 'node:assert/strict';
import { createSimulation, hash, type Simulation } from '@skitter/engine';
import { createTimeline, decodeReplay, encodeReplay, type Timeline, verifyReplay } from '@skitter/engine/replay';
import { GAMES, makeRestlessReplay } from '../../reference/plays.ts';
import type { Job } from '../job.ts';

/** From the file's bytes to the verdict. */
export function verify({ ticks }: { ticks: number }): Job {
  const bytes = encodeReplay(makeRestlessReplay(ticks));
  let status: string;
  return {
    work: () => ({ status } = verifyReplay(GAMES.critters, decodeReplay(bytes)).finish()),
    check: () => equal(status, 'same'),
  };
}

/** To the ticks that lie farthest from a snapshot. With `isFirst`, to the end before any snapshot has been taken. */
export function seek({ ticks, isFirst }: { ticks: number; isFirst?: boolean }): Job {
  const replay = makeRestlessReplay(ticks);
  const open = (): [Simulation, Timeline] => {
    const opened = createSimulation(GAMES.critters, replay);
    return [opened, createTimeline(opened, replay)];
  };
  let [simulation, timeline] = open();
  let seeks = 0;
  timeline.prepare();
  return {
    prepare: isFirst ? () => ([simulation, timeline] = open()) : undefined,
    work: () => timeline.seek(isFirst ? ticks : ((++seeks * 7919) % Math.floor(ticks / 60)) * 60 + 59),
    check() {
      while (timeline.step());
      equal(hash(simulation), replay.result.hash);
    },
  };
}
