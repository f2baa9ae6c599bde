export { spawnBug, waveOf } from './bugs.ts';
export * from './declaration.ts';
export { stampede } from './game.ts';
export { gardenerOf } from './gardeners.ts';
export * from './tables.ts';
export { netPlaces } from './weapons.ts';
