import { inChunks } from '../../chunks.ts';
import { named } from '../../names.ts';
import type { System } from '../../simulation/systems.ts';
import { cached, type World } from '../../simulation/world.ts';
import { Position, Radius } from '../../world/built-in.ts';
import { defineComponent, type Entity, type Term } from '../../world/component.ts';
import { type Only, onlyOf } from '../../world/only.ts';
import { idsOf } from '../contacts/membership.ts';
import { createPair, isInside, setBodies, setShape } from '../contacts/narrow-phase.ts';
import type { Bodies } from '../contacts/pairs.ts';
import { expectShapes, radiusOf, type Shapes } from '../contacts/shapes.ts';
import { createBodyGrid, sortBodies } from './body-grid.ts';
import { type BodyList, copyBodies, createBodyList, viewCircles } from './body-list.ts';
import { type Crowd, createPusher } from './push-apart.ts';
import { findRuns } from './ranges.ts';

/** How hard a body is for `separating` to push. Without it a body weighs 1, and with `Infinity` it is immovable. */
export const Mass = /* @__PURE__ */ defineComponent('Mass', { value: 'f32' }, { value: 1 });

export interface Separating extends Only {
  /** Bodies that push the crowd and are never pushed, such as rocks. They need not match `only`. */
  readonly immovable?: Bodies;
}

/**
 * Makes a system that pushes overlapping circles and boxes apart. It changes positions and leaves velocities alone.
 * List it after `movement`. It makes one pass a tick, so a crowd that presses together is soft, and a heap takes some
 * ticks to spread.
 *
 * @example
 * systems: [chase, movement, separating({ only: Enemy, immovable: Rock })]
 */
export function separating(options: Separating = {}): System {
  const terms = [Position, ...onlyOf(options)];
  const { immovable } = options;
  const obstacleTerms = immovable && ([Position] as Term[]).concat(immovable);
  return named('separating', (world: World) => separate(world, cached(world, createWorkspace), terms, obstacleTerms));
}

/** The memory and the hot loops that all of a world's `separating` systems share. It is never game state. */
interface Workspace {
  readonly crowd: Crowd;
  /** The bodies, when the world's columns cannot be sorted as they are. */
  copy: BodyList;
  readonly pushApart: () => void;
  readonly writePositions: (first: number, end: number, list: BodyList) => void;
}

function createWorkspace(world: World): Workspace {
  const crowd: Crowd = {
    grid: createBodyGrid(world.capacity),
    shapes: expectShapes(world),
    pair: createPair(),
    masses: world.game.components.includes(Mass) ? world.columns(Mass).value : new Float32Array(0),
    hasMasses: false,
    tick: 0,
  };
  return {
    crowd,
    copy: createBodyList(0),
    pushApart: createPusher(crowd),
    writePositions: createPositionWriter(crowd),
  };
}

function separate(world: World, workspace: Workspace, terms: Term[], obstacleTerms: Term[] | undefined): void {
  const { crowd } = workspace;
  const obstacles = obstacleTerms ? [...world.query(...obstacleTerms)] : [];
  const obstaclesInCrowd = new Set(obstacleTerms && world.query(...obstacleTerms, ...terms));
  crowd.hasMasses = crowd.masses.length > 0 && world.count(...terms, Mass) > 0;
  crowd.tick = world.tick;
  const { shapes } = crowd;
  const members = idsOf(world, terms);
  const allMove = !crowd.hasMasses && obstaclesInCrowd.size === 0;
  const areCircles = shapes.radius.length > 0 && world.count(...terms, Radius) === members.length;
  let list = allMove && areCircles ? viewCircles(shapes, members) : undefined;
  if (!list) {
    list = workspace.copy = copyBodies(workspace.copy, shapes, members);
    if (!allMove || list.minReach === 0) keepMovable(crowd, list, obstacles, obstaclesInCrowd);
  }
  sortBodies(crowd.grid, list, 0);
  workspace.pushApart();
  inChunks(0, list.count, workspace.writePositions, list);
  for (const obstacle of obstacles) pushOutOf(crowd, obstacle);
}

/** Drops from the copy what has no shape or cannot move, and adds bodies of infinite mass to the obstacles. */
function keepMovable(
  { masses, hasMasses }: Crowd,
  copy: BodyList,
  obstacles: Entity[],
  listed: ReadonlySet<Entity>,
): void {
  const { entities, x, y, reach } = copy;
  let kept = 0;
  for (let body = 0; body < copy.count; body++) {
    const entity = entities[body];
    if (reach[body] === 0 || (listed.size > 0 && listed.has(entity))) continue;
    const mass = hasMasses ? masses[entity] : 1;
    if (!(mass > 0)) throw new RangeError(`Entity ${entity} has a Mass of ${mass}. Give more than 0, or Infinity.`);
    if (mass === Infinity) {
      obstacles.push(entity);
      continue;
    }
    entities[kept] = entity;
    x[kept] = x[body];
    y[kept] = y[body];
    reach[kept++] = reach[body];
  }
  copy.count = kept;
}

/**
 * Copies the pushed places back, in the order of the ids, so that the world's columns are written from one end to the other.
 * The crowd moves a body by no more than its own radius in a tick, so it cannot squeeze one through a wall.
 */
function createPositionWriter({ grid, shapes }: Crowd): Workspace['writePositions'] {
  const { x: pushedX, y: pushedY } = grid.bodies;
  const { ranks } = grid.sort;
  const { x, y } = shapes;
  return function writePositions(first, end, list) {
    const { entities } = list;
    // No body's limit is below this, so few need their own looked up.
    const freeSquared = list.hasBoxes ? 0 : list.minReach * list.minReach;
    for (let body = first; body < end; body++) {
      const entity = entities[body];
      const rank = ranks[body];
      let toX = pushedX[rank];
      let toY = pushedY[rank];
      const dx = toX - x[entity];
      const dy = toY - y[entity];
      const squared = dx * dx + dy * dy;
      if (!(squared <= freeSquared)) {
        const limit = pushLimit(shapes, entity);
        if (!(squared <= limit * limit)) {
          toX = x[entity] + dx * (limit / Math.sqrt(squared));
          toY = y[entity] + dy * (limit / Math.sqrt(squared));
        }
      }
      x[entity] = toX;
      y[entity] = toY;
    }
  };
}

const pushLimit = (shapes: Shapes, entity: Entity): number =>
  radiusOf(shapes, entity) || Math.min(shapes.width[entity], shapes.height[entity]) / 2;

/** Moves every body that overlaps an obstacle wholly out of it, by the shortest way. */
function pushOutOf({ grid, shapes, pair }: Crowd, obstacle: Entity): void {
  const { x, y } = shapes;
  if (!setShape(pair, shapes, obstacle) || !Number.isFinite(x[obstacle] + y[obstacle])) return;
  const halfWidth = pair.halfWidth + pair.radius;
  const region = { x: x[obstacle], y: y[obstacle], halfWidth, halfHeight: pair.halfHeight + pair.radius };
  const ranges: number[] = [];
  // Since it was sorted, a body may have been pushed by its reach, and as far again by another obstacle.
  for (const level of grid.levels) findRuns(grid, level, region, 3 * level.maxReach, ranges);
  for (let range = 0; range < ranges.length; range += 2) {
    for (let body = ranges[range]; body < ranges[range + 1]; body++) {
      const entity = grid.bodies.entities[body];
      setBodies(pair, shapes, entity, obstacle);
      pair.dx = x[entity] - x[obstacle];
      pair.dy = y[entity] - y[obstacle];
      if (!isInside(pair)) continue;
      x[entity] += pair.normalX * pair.depth;
      y[entity] += pair.normalY * pair.depth;
    }
  }
}
