export { saveReplay } from './save-replay.ts';
export { inSlices, seekInSlices } from './slices.ts';
export { type ReplayPlayer, watchReplay } from './watch-replay.ts';
