export { REPLAY_LIMITS, type Recording, type Replay, type ReplayResult } from './recording.ts';
export { makeReplay, type ReplaySettings } from './replay.ts';
export { decodeReplay, encodeReplay } from './replay-file.ts';
export type { Task } from './task.ts';
export { createTimeline, type Timeline, type TimelineSettings } from './timeline.ts';
export { type Verdict, verifyReplay, whyUnplayable } from './verify.ts';
