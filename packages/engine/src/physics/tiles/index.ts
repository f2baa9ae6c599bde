export { gravity, tileMovement } from './bodies.ts';
export type { Collider, PlacedBox } from './colliders.ts';
export { Crushed, DropThrough, Gravity, Solid, Touching } from './components.ts';
export { findFreePlace } from './free-place.ts';
export { controlJump, Jump } from './jump.ts';
export { castRay, type RayHit } from './ray.ts';
export { type Sweep, sweepBox } from './sweep.ts';
export { type Edges, isBoxFree, type Terrain, type TileShape, terrainOf } from './terrain.ts';
export { type TextMap, textMap } from './text-map.ts';
