export { Gravity, gravity, Touching, tileMovement } from './bodies.ts';
export { castRay, type RayHit } from './ray.ts';
export { type Sweep, sweepBox } from './sweep.ts';
export { findFreePlace, isBoxFree, type PlacedBox, type Terrain, terrainOf } from './terrain.ts';
