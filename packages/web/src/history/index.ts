export { saveReplay } from './save-replay.ts';
export { inSlices } from './slices.ts';
export { type ReplayPlayer, watchReplay } from './watch-replay.ts';
