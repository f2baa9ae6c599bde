import { type Bins, createBins } from './bins.ts';
import { createMeeting, type Meeting } from './measure.ts';
import { createTimeline, type Timeline } from './timeline.ts';

const BATCH_PAIRS = 512;

/** The memory of one search for pairs. It is reused, and never game state. */
export interface Workspace {
  readonly first: Bins;
  readonly second: Bins;
  readonly pairs: Int32Array;
  readonly timeline: Timeline;
  readonly meeting: Meeting;
}

export const createWorkspace = (): Workspace => ({
  first: createBins(),
  second: createBins(),
  pairs: new Int32Array(BATCH_PAIRS * 2),
  timeline: createTimeline(),
  meeting: createMeeting(),
});
