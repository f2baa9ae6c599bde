export { checkOnline, type OnlineCheck } from './check-online.ts';
export { checkRestore } from './check-restore.ts';
export { findNaN } from './find-nan.ts';
export { createNetwork, type Line, type Network } from './network.ts';
export { type Player, type RunSettings, record, runUntil, type Script } from './play.ts';
export { type RandomPlaySettings, randomPlay } from './random-play.ts';
