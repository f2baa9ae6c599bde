import type { Point } from '../../simulation/types.ts';
import { CORE, cached, type OpenWorld, type World } from '../../simulation/world.ts';
import { Position } from '../../world/built-in.ts';
import type { Entity, Term } from '../../world/component.ts';
import { type Area, completeArea } from '../contacts/entities-at.ts';
import { idsOf, watchMembers } from '../contacts/membership.ts';
import { expectShapes, shapesOf } from '../contacts/shapes.ts';
import { FEW_BODIES } from '../contacts/size-groups.ts';
import { type BodyGrid, createBodyGrid, sortBodies } from './body-grid.ts';
import { type BodyList, copyBodies, createBodyList } from './body-list.ts';
import { type BodyHit, findFirstHit, findInArea, findNearest, type IndexedBodies } from './lookups.ts';

/** Answers questions about where some entities were when it was made. Ties go to the lower id. */
export interface SpatialIndex {
  /** The bodies that touch a point, a circle or a box, in ascending order: what `entitiesAt` gives. */
  at(area: Area): Entity[];
  /**
   * The entity whose centre is nearest to a point and at most `within` pixels away, or 0. It needs no shape.
   * `accept` can turn some down, such as the one who asks.
   */
  nearest(point: Point, within?: number, accept?: (entity: Entity) => boolean): Entity;
  /** The first body on the line between two points, or null. A ray that begins inside a body hits it at once. */
  raycast(from: Point, to: Point, accept?: (entity: Entity) => boolean): BodyHit | null;
}

/** Sorting costs about as much as trying every body this many times, so an index that is asked less is never sorted. */
const LOOKUPS_BEFORE_SORTING = 3;
/** The memory of this many indexes is kept from tick to tick. Any more in one tick get memory of their own. */
const KEPT_GRIDS = 8;
const SPACING_SAMPLES = 24;

interface IndexMemory {
  list: BodyList;
  grid: BodyGrid;
}

const createMemory = (): IndexMemory => ({ list: createBodyList(0), grid: createBodyGrid(0) });

/** The memory of a world's indexes, and how many have been handed out in the given step. */
interface Pool {
  readonly kept: IndexMemory[];
  step: number;
  taken: number;
}

const createPool = (): Pool => ({ kept: [], step: -1, taken: 0 });

/**
 * Indexes the entities that have a `Position` and match every term, for many quick lookups in this tick.
 * It skips those that are despawned or stop matching meanwhile. It does not see later moves or spawns, so make it after
 * `movement`, and make a new one on each tick.
 *
 * @example
 * const enemies = spatialIndex(world, Enemy);
 * const target = enemies.nearest(world.get(hero, Position), 500);
 * for (const enemy of enemies.at({ x, y, radius: 80 })) world.despawn(enemy);
 */
export function spatialIndex(world: World, ...terms: Term[]): SpatialIndex {
  const core = (world as OpenWorld)[CORE];
  const memory = takeMemory(cached(world, createPool), core.steps);
  const shapes = shapesOf(world);
  const list = copyBodies(memory.list, shapes, idsOf(world, [Position, ...terms]));
  memory.list = list;
  // Until it is sorted, the grid is the list with no levels.
  const unsorted: BodyGrid = { ...memory.grid, count: list.count, bodies: list, levels: [] };
  const indexed = { grid: unsorted, shapes, members: watchMembers(world, [Position, ...terms]) };
  const { steps } = core;
  const { tick } = world;
  let lookups = 0;
  /** Lookups that are under way. `accept` may start another, which must not sort the bodies under the first. */
  let running = 0;
  const lookUp = <Result>(find: (indexed: IndexedBodies) => Result): Result => {
    if (core.steps !== steps || world.tick !== tick) {
      throw new Error('A spatial index serves only the tick that made it. Call spatialIndex again.');
    }
    if (++lookups > LOOKUPS_BEFORE_SORTING && list.count > FEW_BODIES && !running && indexed.grid === unsorted) {
      if (memory.grid.buckets.length < list.count) memory.grid = createBodyGrid(list.slots.length);
      sortBodies(memory.grid, list, usualSpacing(list));
      indexed.grid = memory.grid;
    }
    running++;
    try {
      return find(indexed);
    } finally {
      running--;
    }
  };
  return {
    at(area) {
      expectShapes(world);
      return lookUp((bodies) => findInArea(bodies, completeArea(area)));
    },
    nearest(point, within = Infinity, accept) {
      expectPoint(point);
      if (!(within >= 0)) throw new RangeError(`nearest needs a distance of 0 or more, not ${within}.`);
      return lookUp((bodies) => findNearest(bodies, point, within, accept));
    },
    raycast(from, to, accept) {
      expectShapes(world);
      expectPoint(from);
      expectPoint(to);
      return lookUp((bodies) => findFirstHit(bodies, from, to, accept));
    },
  };
}

function takeMemory(pool: Pool, step: number): IndexMemory {
  if (pool.step !== step) pool.taken = 0;
  pool.step = step;
  if (pool.taken === KEPT_GRIDS) return createMemory();
  pool.kept[pool.taken] ??= createMemory();
  return pool.kept[pool.taken++];
}

function expectPoint(point: Point): void {
  if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return;
  throw new RangeError(`A point needs a finite x and y, not ${JSON.stringify(point)}.`);
}

/**
 * About how far apart neighbours are, judged from a sample. Cells of that size hold a body or so each, however small the
 * bodies. It takes a median, so that a few far bodies do not count.
 */
function usualSpacing({ x, y, count }: BodyList): number {
  const samples = Math.min(count, SPACING_SAMPLES);
  if (samples < 2) return 0;
  const sampleAt = (sample: number): number => Math.floor((sample * count) / samples);
  const gaps = new Float64Array(samples).fill(Infinity);
  for (let i = 0; i < samples; i++) {
    for (let j = 0; j < i; j++) {
      const dx = x[sampleAt(i)] - x[sampleAt(j)];
      const dy = y[sampleAt(i)] - y[sampleAt(j)];
      const gap = Math.abs(dx) + Math.abs(dy);
      gaps[i] = Math.min(gaps[i], gap);
      gaps[j] = Math.min(gaps[j], gap);
    }
  }
  return 2 * gaps.sort()[samples >> 1] * Math.sqrt(samples / count);
}
