export { BURROW_SECONDS, spawnBug, waveOf } from './bugs.ts';
export * from './declaration.ts';
export { stampede } from './game.ts';
export { gardenerOf } from './gardeners.ts';
export { lureReach } from './levels.ts';
export * from './tables.ts';
export { BOMB_FLIGHT_SECONDS, NET_RADIUS, netPlaces } from './weapons.ts';
