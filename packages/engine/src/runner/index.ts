export type { Playhead } from './playhead.ts';
export { continueRun, wasEdited } from './reload.ts';
export { keepKeyframes, type Rewind, rewindOf } from './rewind.ts';
export { createRunner } from './runner.ts';
export type { InputSource, Status } from './source.ts';
export type { DeliveredEvent, LocalInput, Runner, RunnerFrame, RunnerSettings, TimeControls } from './types.ts';
export { type Viewing, viewingOf, type WatchSettings, watch } from './watch.ts';
