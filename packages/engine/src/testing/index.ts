export { checkRestore } from './check-restore.ts';
export { findNaN } from './find-nan.ts';
export { type Player, type RunSettings, record, runUntil, type Script } from './play.ts';
export { type RandomPlaySettings, randomPlay } from './random-play.ts';
