import type { World } from '../../simulation/world.ts';
import { Box, Position, Velocity } from '../../world/built-in.ts';
import type { Entity } from '../../world/component.ts';
import type { Side } from '../bounce.ts';
import { boxCollider, type Collider, isInside, overlapsInX, type PlacedBox, skinOf } from './colliders.ts';
import { Crushed, Solid, Touching } from './components.ts';
import { rayEntry } from './ray.ts';
import type { Terrain } from './terrain.ts';
import { type Obstacles, walk } from './walk.ts';

/** What one run of `tileMovement` works on. Nothing in it outlives the tick. */
export interface Scene {
  readonly world: World;
  readonly terrain: Terrain;
  readonly bodies: readonly Entity[];
  /** Each solid entity, as far as it has been moved. */
  readonly solids: Map<Entity, Collider>;
  /** How far down each rider has been carried. A body that stands on two lifts rides only the first. */
  readonly carriedY: Map<Entity, number>;
  /** The side of each body that a solid has pushed on. */
  readonly pushedOn: Map<Entity, Side>;
}

const OPPOSITE = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' } as const;

export function boxOf(world: World, entity: Entity): PlacedBox {
  const { x, y } = world.columns(Position);
  const { width, height } = world.columns(Box);
  return { x: x[entity], y: y[entity], width: width[entity], height: height[entity] };
}

/** The terrain, and every solid entity but these. */
export function obstaclesFor({ terrain, solids }: Scene, ...except: Entity[]): Obstacles {
  const others: Collider[] = [];
  for (const [entity, collider] of solids) if (!except.includes(entity)) others.push(collider);
  return { terrain, solids: others };
}

/** Puts each solid where it was last seen, and then moves them one by one to where the rules have put them since. */
export function moveSolids(scene: Scene): void {
  const { world, terrain, solids } = scene;
  const { oneWay, seen, seenX, seenY } = world.columns(Solid);
  for (const solid of world.query(Solid)) {
    if (!world.has(solid, Position) || !world.has(solid, Box)) {
      throw new Error(`Entity ${solid} is Solid, so it needs a Position and a Box.`);
    }
    const box = boxOf(world, solid);
    if (box.width <= 0 || box.height <= 0) continue;
    const atTickStart = { x: world.previous.x[solid], y: world.previous.y[solid] };
    // A small gap is the work of a system listed after this one, on the last tick. A large one is a teleport.
    const gap = Math.max(Math.abs(atTickStart.x - seenX[solid]), Math.abs(atTickStart.y - seenY[solid]));
    const from = seen[solid] && gap <= terrain.tileSize ? { x: seenX[solid], y: seenY[solid] } : atTickStart;
    solids.set(solid, boxCollider({ ...box, ...from }, oneWay[solid] > 0));
  }
  for (const solid of [...solids.keys()]) followSolid(scene, solid, []);
}

/** Brings a solid's collider to its `Position`, with the bodies on it and in its way. `pushers` are what moved it. */
export function followSolid(scene: Scene, solid: Entity, pushers: readonly Entity[]): void {
  const { world, solids } = scene;
  const from = solids.get(solid);
  if (!from) return;
  const box = boxOf(world, solid);
  const { seen, seenX, seenY } = world.columns(Solid);
  [seen[solid], seenX[solid], seenY[solid]] = [1, box.x, box.y];
  const to = boxCollider(box, from.oneWay);
  solids.set(solid, to);
  if (to.left === from.left && to.topLeft === from.topLeft) return;
  const movers = [...pushers, solid];
  for (const body of scene.bodies) if (!movers.includes(body)) shove(scene, body, from, to, movers);
}

/** Carries or pushes a body, if a solid that moves between these two places has it on top or meets it. */
function shove(scene: Scene, body: Entity, from: Collider, to: Collider, movers: readonly Entity[]): void {
  const { world, carriedY } = scene;
  const box = boxOf(world, body);
  if (box.x - box.width > Math.max(from.right, to.right) || box.x + box.width < Math.min(from.left, to.left)) return;
  const [dx, dy] = [to.left - from.left, to.topLeft - from.topLeft];
  const isOnTop = overlapsInX(from, box) && Math.abs(box.y + box.height / 2 - from.topLeft) <= skinOf(box.height);
  const rides = isOnTop && world.columns(Velocity).y[body] >= 0 && !carriedY.has(body);
  const side = rides ? 'top' : sideThatHits(from, box, dx, dy);
  if (!side) return;
  if (rides) carriedY.set(body, dy);
  else scene.pushedOn.set(body, OPPOSITE[side]);

  const push = {
    left: { x: to.left - (box.x + box.width / 2), y: 0 },
    right: { x: to.right - (box.x - box.width / 2), y: 0 },
    top: { x: rides ? dx : 0, y: to.topLeft - (box.y + box.height / 2) },
    bottom: { x: 0, y: to.bottomLeft - (box.y - box.height / 2) },
  }[side];
  const end = walk(obstaclesFor(scene, body, ...movers), box, push.x, push.y);
  const { x, y } = world.columns(Position);
  [x[body], y[body]] = [end.x, end.y];
  if (isInside(to, end) && world.game.components.includes(Crushed)) world.add(body, Crushed());
  followSolid(scene, body, movers);
}

/** The side of a moving solid that meets a box. Seen from the solid, the box's centre is a ray toward a larger solid. */
function sideThatHits(solid: Collider, box: PlacedBox, dx: number, dy: number): Side | null | undefined {
  const grown = boxCollider(
    {
      x: (solid.left + solid.right) / 2,
      y: (solid.topLeft + solid.bottomLeft) / 2,
      width: solid.right - solid.left + box.width - 2 * skinOf(box.width),
      height: solid.bottomLeft - solid.topLeft + box.height - 2 * skinOf(box.height),
    },
    solid.oneWay,
  );
  return rayEntry(grown, box, -dx, -dy)?.side;
}

/** Starts a tick's work. */
export function createScene(world: World, terrain: Terrain): Scene {
  const bodies = world.query(Position, Velocity, Box, Touching);
  return { world, terrain, bodies, solids: new Map(), carriedY: new Map(), pushedOn: new Map() };
}
