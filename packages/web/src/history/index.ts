export { saveReplay } from './save-replay.ts';
