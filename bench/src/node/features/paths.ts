import { equal, ok } from 'node:assert/strict';
import { createGrid, findPath, flowField, type Grid, type Point } from '@skitter/engine';
import type { Job } from '../job.ts';
import type { Size } from './game.ts';

const CELLS_EACH = 10;
const STEPS = 8;

/** A grid with a pillar on each cell whose column and row are both odd, so that no step is diagonal. */
function createHall({ count }: Size): { hall: Grid; walkers: Point[] } {
  const side = Math.max(Math.ceil(Math.sqrt(count * CELLS_EACH)), 2 * STEPS);
  const hall = createGrid({ columns: side, rows: side, tileSize: 1 });
  for (let row = 1; row < side; row += 2) for (let column = 1; column < side; column += 2) hall.set(column, row, 1);
  const evenCell = (index: number): number => (2 * index) % ((side - STEPS) & ~1);
  return { hall, walkers: Array.from({ length: count }, (_, at) => ({ x: evenCell(at), y: evenCell(at >> 5) })) };
}

/** Each walker finds a short way of its own. */
export function findingPaths(size: Size): Job {
  const { hall, walkers } = createHall(size);
  let lengths: (number | undefined)[] = [];
  return {
    work() {
      lengths = walkers.map((from) => findPath(hall, from, { x: from.x + STEPS / 2, y: from.y + STEPS / 2 })?.length);
    },
    check: () => equal(lengths.filter((length) => length === STEPS).length, size.count),
  };
}

/** One flow field to a corner, which each walker then reads. */
export function flowing(size: Size): Job {
  const { hall, walkers } = createHall(size);
  let distances: number[] = [];
  return {
    work() {
      const field = flowField(hall, { x: 0, y: 0 });
      distances = walkers.map(({ x, y }) => field.distance(x, y));
    },
    check: () => ok(walkers.every(({ x, y }, at) => distances[at] === x + y)),
  };
}
