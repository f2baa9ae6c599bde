export { type Checkpoint, createCheckpoint } from './history/checkpoint.ts';
export { restore } from './history/restore.ts';
export { hash, snapshot } from './history/snapshot.ts';
export * from './math/index.ts';
export * from './physics/index.ts';
export * from './physics/tiles/index.ts';
export * from './runner/index.ts';
export * from './simulation/index.ts';
export * from './world/index.ts';
