import type { World } from '../../simulation/world.ts';
import { type Bins, createBins } from './bins.ts';
import { type Candidates, createCandidates } from './candidates.ts';
import { createPair, type Pair, testPair } from './narrow-phase.ts';
import { expectShapes } from './shapes.ts';
import { createTimeline, type Timeline } from './timeline.ts';

/** The memory of one search for pairs, and the loops that are compiled for it. It is reused, and never game state. */
export interface Workspace {
  readonly bins: Bins;
  readonly candidates: Candidates;
  readonly timeline: Timeline;
  readonly meeting: Pair;
  readonly measure: (a: number, b: number, swept: boolean) => boolean;
}

export function createWorkspace(world: World): Workspace {
  const shapes = expectShapes(world);
  const bins = createBins(shapes);
  const meeting = createPair();
  return {
    bins,
    candidates: createCandidates(bins),
    timeline: createTimeline(),
    meeting,
    measure: (a, b, swept) => testPair(meeting, shapes, a, b, swept),
  };
}
