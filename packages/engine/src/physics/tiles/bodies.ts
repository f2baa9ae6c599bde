import { named } from '../../names.ts';
import type { System } from '../../simulation/systems.ts';
import type { AnyTypes, Point, Types } from '../../simulation/types.ts';
import type { World } from '../../simulation/world.ts';
import { Velocity } from '../../world/built-in.ts';
import type { Entity } from '../../world/component.ts';
import { type PlacedBox, SKIN } from './colliders.ts';
import { Crushed, DropThrough, Gravity, Solid } from './components.ts';
import { findFreePlace, freePlaceOnRing, REACH_TILES, squeezeOut } from './free-place.ts';
import { boxOf, createScene, obstaclesFor, placeBody, type Scene } from './scene.ts';
import { followSolid, moveSolids } from './solids.ts';
import { type Sweep, sweepBox } from './sweep.ts';
import { isBoxFree, type Terrain } from './terrain.ts';
import { type Obstacles, walk } from './walk.ts';

/** A body that drops through a platform moves at least this far down, to be clear of the platform's skin. */
const MIN_DROP = 4 * SKIN;

/** Pulls down everything that has `Gravity` and a `Velocity`. List it before the system that moves them. */
export function gravity(world: World): void {
  const { acceleration, maxSpeed } = world.columns(Gravity);
  const { y: vy } = world.columns(Velocity);
  for (const body of world.query(Gravity, Velocity)) {
    vy[body] = Math.min(vy[body] + acceleration[body] * world.tickSeconds, maxSpeed[body]);
  }
}

/**
 * Makes the system that moves everything with a `Position`, `Velocity`, `Box` and `Touching` through terrain and among
 * `Solid` entities. A body loses its speed toward what it hits, and one that is inside something is first moved out.
 * It takes the place of `movement` for these bodies: move the rest with `moving({ only: [Touching.not] })`.
 *
 * @example
 * systems: [gravity, tileMovement((world) => terrainOf(world.grids.level))]
 */
export function tileMovement<T extends Types = AnyTypes>(getTerrain: (world: World<T>) => Terrain): System<T> {
  return named('tileMovement', (world: World<T>) => moveBodies(world as World, getTerrain(world)));
}

function moveBodies(world: World, terrain: Terrain): void {
  if (!(terrain?.tileSize > 0 && terrain.isSolid)) {
    throw new TypeError('tileMovement needs a terrain, such as terrainOf(grid), textMap(lines) or mapTerrain(map).');
  }
  const { components } = world.game;
  const scene = createScene(world, terrain);
  if (components.includes(Crushed)) for (const body of world.query(Crushed)) world.remove(body, Crushed);
  if (components.includes(Solid)) moveSolids(scene);
  const canDrop = components.includes(DropThrough);
  for (const body of scene.bodies) {
    const drops = canDrop && world.has(body, DropThrough);
    if (drops) world.remove(body, DropThrough);
    // Among squares alone there is no need for colliders, and the plain sweep is several times as fast.
    const hasColliders = terrain.collidersAt || scene.solids.size > 0;
    const obstacles = hasColliders ? obstaclesFor(scene, (solid) => solid === body) : undefined;
    const box = freeBox(scene, body, obstacles);
    finishMove(scene, body, box ? moveBody(scene, body, box, obstacles, drops) : buried(scene, body));
    followSolid(scene, body);
  }
}

/** A body's box, moved out of whatever it is in. Null if it is buried. */
function freeBox(scene: Scene, body: Entity, obstacles?: Obstacles): PlacedBox | null {
  const { world, terrain } = scene;
  const box = boxOf(scene, body);
  const near = obstacles && squeezeOut(obstacles, box);
  if (near) return { ...box, x: near.x, y: near.y };
  if (isBoxFree(terrain, box)) return box;
  const far = wayOutOfRock(scene, body, box);
  if (far) world.teleport(body, far.x, far.y);
  return far && { ...box, ...far };
}

/** The whole search tries thousands of places. So once it has failed, each tick tries just one ring of them. */
function wayOutOfRock({ world, terrain, touching }: Scene, body: Entity, box: PlacedBox): Point | null {
  const { left, right, top, bottom } = touching;
  const wasBuried = left[body] && right[body] && top[body] && bottom[body];
  if (wasBuried && !freePlaceOnRing(terrain, box, (world.tick + body) % (REACH_TILES + 1))) return null;
  return findFreePlace(terrain, box);
}

function buried(scene: Scene, body: Entity): Sweep {
  const { x, y } = boxOf(scene, body);
  return { x, y, left: true, right: true, top: true, bottom: true };
}

function moveBody(scene: Scene, body: Entity, box: PlacedBox, obstacles: Obstacles | undefined, drops: boolean): Sweep {
  const { world, terrain, carriedY } = scene;
  const { x: vx, y: vy } = scene.velocity;
  const dx = vx[body] * world.tickSeconds;
  const dy = vy[body] * world.tickSeconds;
  if (!obstacles) return sweepBox(terrain, box, dx, dy);
  if (!drops || dy < 0) return walk(obstacles, box, dx, dy);
  // It keeps the speed of a lift that is going down, which would otherwise overtake it and catch it again.
  const liftY = Math.max(0, carriedY.get(body) ?? 0);
  vy[body] += liftY / world.tickSeconds;
  return walk({ ...obstacles, ignores: ({ oneWay }) => oneWay }, box, dx, Math.max(dy, MIN_DROP) + liftY);
}

function finishMove(scene: Scene, body: Entity, end: Sweep): void {
  const { velocity, touching, pushedOn } = scene;
  const { x: vx, y: vy } = velocity;
  placeBody(scene, body, end);
  touching.left[body] = Number(end.left);
  touching.right[body] = Number(end.right);
  touching.top[body] = Number(end.top);
  touching.bottom[body] = Number(end.bottom);
  const pushedSide = pushedOn.get(body);
  if (pushedSide) touching[pushedSide][body] = 1;
  if (end.left || end.right) vx[body] = 0;
  if (end.top || end.bottom) vy[body] = 0;
}
