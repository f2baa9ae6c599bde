import type { World } from '../../simulation/world.ts';
import { Box, Position, Velocity } from '../../world/built-in.ts';
import type { Columns, Entity } from '../../world/component.ts';
import type { Side } from '../bounce.ts';
import type { Collider, PlacedBox } from './colliders.ts';
import { Touching } from './components.ts';
import type { Terrain } from './terrain.ts';
import type { Obstacles } from './walk.ts';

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
  /** How far down each rider has been carried. A body that stands on two lifts rides only the first. */
  readonly carriedY: Map<Entity, number>;
  /** The side of each body that a solid has pushed on. */
  readonly pushedOn: Map<Entity, Side>;
}

export function createScene(world: World, terrain: Terrain): Scene {
  return {
    world,
    terrain,
    bodies: world.query(Position, Velocity, Box, Touching),
    position: world.columns(Position),
    velocity: world.columns(Velocity),
    size: world.columns(Box),
    touching: world.columns(Touching),
    solids: new Map(),
    carriedY: new Map(),
    pushedOn: new Map(),
  };
}

export const boxOf = ({ position, size }: Scene, entity: Entity): PlacedBox => ({
  x: position.x[entity],
  y: position.y[entity],
  width: size.width[entity],
  height: size.height[entity],
});

/** The terrain, and every solid entity but these. */
export function obstaclesFor({ terrain, solids }: Scene, ...except: Entity[]): Obstacles {
  const own = except.map((entity) => solids.get(entity));
  return { terrain, solids: [...solids.values()].filter((collider) => !own.includes(collider)) };
}
