import type { World } from '../../simulation/world.ts';
import { type Bins, createBins } from './bins.ts';
import { type Candidates, createCandidates } from './candidates.ts';
import { createMeasure, createMeeting, type Measure, type Meeting } from './measure.ts';
import { shapesOf } from './shapes.ts';
import { createTimeline, type Timeline } from './timeline.ts';

/** The memory of one search for pairs, and the loops that are compiled for it. It is reused, and never game state. */
export interface Workspace {
  readonly bins: Bins;
  readonly candidates: Candidates;
  readonly timeline: Timeline;
  readonly meeting: Meeting;
  readonly measure: Measure;
}

export function createWorkspace(world: World): Workspace {
  const shapes = shapesOf(world);
  const bins = createBins(shapes);
  const meeting = createMeeting();
  return {
    bins,
    candidates: createCandidates(bins),
    timeline: createTimeline(),
    meeting,
    measure: createMeasure(shapes, meeting),
  };
}
