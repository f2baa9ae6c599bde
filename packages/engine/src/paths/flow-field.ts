import type { Point } from '../simulation/types.ts';
import { pixelsToSource, type Search, settleNext, startSearch, towardsSource } from './search.ts';
import { cellAt, centreOf, isOpen, type PathOptions, type TileGrid, walkMapOf } from './walk-map.ts';

/** The way to the nearest goal from everywhere on a grid. */
export interface FlowField {
  /**
   * The unit vector to walk along from a place: towards the centre of the next cell, or in a goal's cell towards the goal.
   * It is 0, 0 on the goal, and where there is no way.
   */
  direction(x: number, y: number): Point;
  /** The length in pixels of the way from a place's cell to the nearest goal's; Infinity if there is none. */
  distance(x: number, y: number): number;
}

/**
 * Finds the shortest way from every cell to the nearest of some goals, so that thousands can each look up theirs.
 * It describes the grid and the goals as they are now. It is not plain data, so make it in the system that uses it.
 *
 * @example
 * const field = flowField(world.grids.maze, world.get(hero, Position));
 * for (const bug of world.query(Bug)) {
 *   const way = field.direction(x[bug], y[bug]);
 *   world.set(bug, Velocity({ x: way.x * 60, y: way.y * 60 }));
 * }
 */
export function flowField(grid: TileGrid, goals: Point | readonly Point[], options: PathOptions = {}): FlowField {
  const map = walkMapOf(grid, options);
  const goalsByCell = new Map<number, Point>();
  for (const { x, y } of [goals].flat()) {
    const cell = cellAt(map, x, y);
    if (isOpen(map, cell) && !goalsByCell.has(cell)) goalsByCell.set(cell, { x, y });
  }
  const search = startSearch(map, [...goalsByCell.keys()], -1);
  while (settleNext(search) >= 0);
  return {
    direction: (x, y) => directionAt(search, goalsByCell, x, y),
    distance(x, y) {
      const cell = cellAt(map, x, y);
      return cell >= 0 && search.settled[cell] ? pixelsToSource(search, cell) : Infinity;
    },
  };
}

function directionAt(search: Search, goalsByCell: ReadonlyMap<number, Point>, x: number, y: number): Point {
  const cell = cellAt(search.map, x, y);
  if (cell < 0 || !search.settled[cell]) return { x: 0, y: 0 };
  const next = towardsSource(search, cell);
  const target = next < 0 ? (goalsByCell.get(cell) as Point) : centreOf(search.map, next);
  const dx = target.x - x;
  const dy = target.y - y;
  const length = Math.sqrt(dx * dx + dy * dy) || 1;
  return { x: dx / length, y: dy / length };
}
