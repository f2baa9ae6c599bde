import type { Point } from '../../simulation/types.ts';
import type { World } from '../../simulation/world.ts';
import { Box, Position, Velocity } from '../../world/built-in.ts';
import type { Columns, Entity } from '../../world/component.ts';
import type { Side } from '../bounce.ts';
import { type BoxHash, createBoxHash, unhashed } from './box-hash.ts';
import { boxCollider, type Collider, overlapsInX, type PlacedBox } from './colliders.ts';
import { Solid, Touching } from './components.ts';
import type { Terrain } from './terrain.ts';
import type { Obstacles } from './walk.ts';

/** With no more bodies than this, or no more solids, every pair of them is tried. */
const MOST_UNHASHED = 16;
const TILES_PER_CELL = 4;

/** What one run of `tileMovement` works on. Nothing in it outlives the tick. */
export interface Scene {
  readonly world: World;
  readonly terrain: Terrain;
  readonly bodies: readonly Entity[];
  readonly position: Columns<typeof Position.schema>;
  readonly velocity: Columns<typeof Velocity.schema>;
  readonly size: Columns<typeof Box.schema>;
  readonly touching: Columns<typeof Touching.schema>;
  /** Each solid entity, as far as it has been moved. */
  readonly solids: Map<Entity, Collider>;
  /** Where to look for solids and bodies. `placeSolid` and `placeBody` keep these up to date. */
  readonly solidHash: BoxHash;
  readonly bodyHash: BoxHash;
  /** How far down each rider has been carried. A body that stands on two lifts rides only the first. */
  readonly carriedY: Map<Entity, number>;
  /** The side of each body that a solid has pushed on. */
  readonly pushedOn: Map<Entity, Side>;
}

export function createScene(world: World, terrain: Terrain): Scene {
  const bodies = world.query(Position, Velocity, Box, Touching);
  const solids = world.game.components.includes(Solid) ? world.query(Solid) : [];
  const isHashed = Math.min(bodies.length, solids.length) > MOST_UNHASHED;
  const hashOf = (entities: readonly Entity[]): BoxHash =>
    isHashed ? createBoxHash(entities, terrain.tileSize * TILES_PER_CELL) : unhashed(entities);
  const scene: Scene = {
    world,
    terrain,
    bodies,
    position: world.columns(Position),
    velocity: world.columns(Velocity),
    size: world.columns(Box),
    touching: world.columns(Touching),
    solids: new Map(),
    solidHash: hashOf(solids),
    bodyHash: hashOf(bodies),
    carriedY: new Map(),
    pushedOn: new Map(),
  };
  if (isHashed) for (const body of bodies) placeBody(scene, body, boxOf(scene, body));
  return scene;
}

/** Gives a body its position. */
export function placeBody({ position: { x, y }, size, bodyHash }: Scene, body: Entity, place: Point): void {
  x[body] = place.x;
  y[body] = place.y;
  // A solid asks for the bodies that are within their whole size of it.
  bodyHash.add(body, { x: x[body], y: y[body], width: 2 * size.width[body], height: 2 * size.height[body] });
}

/** Gives a solid its collider. */
export function placeSolid({ solids, solidHash }: Scene, solid: Entity, box: PlacedBox, oneWay: boolean): Collider {
  const collider = boxCollider(box, oneWay);
  solids.set(solid, collider);
  solidHash.add(solid, box);
  return collider;
}

export const boxOf = ({ position, size }: Scene, entity: Entity): PlacedBox => ({
  x: position.x[entity],
  y: position.y[entity],
  width: size.width[entity],
  height: size.height[entity],
});

/** The terrain, and every solid entity that does not give way. */
export function obstaclesFor({ terrain, solids, solidHash }: Scene, givesWay: (solid: Entity) => boolean): Obstacles {
  return {
    terrain,
    solidsNear(area) {
      const found: Collider[] = [];
      for (const solid of solidHash.near(area)) {
        const collider = solids.get(solid);
        if (collider && reachesInto(collider, area) && !givesWay(solid)) found.push(collider);
      }
      return found;
    },
  };
}

const reachesInto = (solid: Collider, area: PlacedBox): boolean =>
  Math.abs(solid.topLeft + solid.bottomLeft - 2 * area.y) < solid.bottomLeft - solid.topLeft + area.height &&
  overlapsInX(solid, area);
