export { saveReplay } from './save-replay.ts';
export { inSlices } from './slices.ts';
export { type Player, watchReplay } from './watch-replay.ts';
