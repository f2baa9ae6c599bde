import type { Point } from '../simulation/types.ts';
import { endSearch, type Search, settleNext, startSearch, towardsSource } from './search.ts';
import { cellAt, centreOf, isOpen, type PathOptions, type TileGrid, walkMapOf } from './walk-map.ts';

/** For every so many cells that the search settles, one is settled from the other end. */
const CHECK_EVERY = 8;

/**
 * A shortest way between two places, found with A*: the centres of the cells to walk through, from the one after the start
 * up to the goal's. It is empty if both are in one cell, and null if there is no way or either is solid or outside the grid.
 * For many walkers with one goal, use a `flowField`.
 *
 * @example
 * const next = findPath(world.grids.maze, world.get(ghost, Position), world.get(hero, Position))?.[0];
 */
export function findPath(grid: TileGrid, from: Point, to: Point, options: PathOptions = {}): Point[] | null {
  const map = walkMapOf(grid, options);
  const start = cellAt(map, from.x, from.y);
  const goal = cellAt(map, to.x, to.y);
  if (!isOpen(map, start) || !isOpen(map, goal)) return null;
  const search = startSearch(map, [goal], start);
  // If the start is walled in, a search from there runs out long before the first has been everywhere.
  const check = startSearch(map, [start], goal);
  const path = isReachable(search, check) ? pathFrom(search, start) : null;
  endSearch(search);
  endSearch(check);
  return path;
}

/** Runs a search until it has settled its target, unless it or the one from the other end runs out. */
function isReachable(search: Search, check: Search): boolean {
  for (let count = 1, cell = settleNext(search); cell !== search.target; count++, cell = settleNext(search)) {
    if (cell < 0) return false;
    if (count % CHECK_EVERY === 0 && !check.settled[check.target] && settleNext(check) < 0) return false;
  }
  return true;
}

function pathFrom(search: Search, start: number): Point[] {
  const path: Point[] = [];
  for (let cell = towardsSource(search, start); cell >= 0; cell = towardsSource(search, cell))
    path.push(centreOf(search.map, cell));
  return path;
}
