// A* over a grid, one cell at a time. With no target it is Dijkstra's algorithm.
import { type Heap, pop, push } from './heap.ts';
import { DIAGONAL, openSteps, STEP_COLUMNS, STEP_ROWS, STRAIGHT, type WalkMap } from './walk-map.ts';

export interface Search {
  readonly map: WalkMap;
  /** The cell that the search leans towards, or -1. */
  readonly target: number;
  /** For each cell, 1 more than the length of the shortest way found to a source. So 0, as memory starts, means none. */
  readonly costs: Int32Array;
  /** For each cell, the step that led into it. */
  readonly arrivals: Uint8Array;
  /** 1 for each cell whose way is known to be the shortest. */
  readonly settled: Uint8Array;
  readonly frontier: Heap;
  /** The search has written to no cell outside these. */
  lowestCell: number;
  highestCell: number;
}

const SOURCE_COST = 1;

type Memory = Pick<Search, 'costs' | 'arrivals' | 'settled'>;

/** The cleared memory of ended searches, by the cells of their grid. With it, a short path in a large grid is cheap. */
const spares = /* @__PURE__ */ new WeakMap<object, Memory[]>();

function memoryFor(cells: WalkMap['cells']): Memory {
  const { length } = cells;
  const spare = spares.get(cells)?.pop();
  if (spare?.costs.length === length) return spare;
  return { costs: new Int32Array(length), arrivals: new Uint8Array(length), settled: new Uint8Array(length) };
}

export function startSearch(map: WalkMap, sources: readonly number[], target: number): Search {
  const { costs, arrivals, settled } = memoryFor(map.cells);
  const frontier = { cells: [], priorities: [] };
  const search: Search = { map, target, costs, arrivals, settled, frontier, lowestCell: costs.length, highestCell: 0 };
  for (const source of sources) reach(search, source, SOURCE_COST);
  return search;
}

/** Hands a search's memory on to later searches of the same grid. */
export function endSearch({ map, costs, arrivals, settled, lowestCell, highestCell }: Search): void {
  costs.fill(0, lowestCell, highestCell + 1);
  settled.fill(0, lowestCell, highestCell + 1);
  spares.set(map.cells, [...(spares.get(map.cells) ?? []), { costs, arrivals, settled }]);
}

/** Settles the most promising cell and returns it; or -1, once all that can be reached are settled. */
export function settleNext(search: Search): number {
  const { map, costs, arrivals, settled, frontier } = search;
  while (frontier.cells.length > 0) {
    const cell = pop(frontier);
    if (settled[cell]) continue;
    settled[cell] = 1;
    const steps = openSteps(map, cell);
    for (let step = 0; step < 8; step++) {
      if ((steps & (1 << step)) === 0) continue;
      const next = cell + STEP_ROWS[step] * map.columns + STEP_COLUMNS[step];
      const cost = costs[cell] + (step < 4 ? STRAIGHT : DIAGONAL);
      if (costs[next] !== 0 && costs[next] <= cost) continue;
      arrivals[next] = step;
      reach(search, next, cost);
    }
    return cell;
  }
  return -1;
}

function reach(search: Search, cell: number, cost: number): void {
  const { map, target, costs, frontier } = search;
  if (cell < search.lowestCell) search.lowestCell = cell;
  if (cell > search.highestCell) search.highestCell = cell;
  const remaining = target < 0 ? 0 : shortestPossible(map, cell, target);
  costs[cell] = cost;
  // Of equally promising cells the one nearest to the target goes first, so open ground is crossed and not flooded.
  push(frontier, cell, cost + remaining + remaining / (cost + remaining) / 2);
}

/** The length of the way between two cells if nothing is solid. */
function shortestPossible({ columns, diagonal }: WalkMap, from: number, to: number): number {
  const across = Math.abs((from % columns) - (to % columns));
  const down = Math.abs(Math.floor(from / columns) - Math.floor(to / columns));
  const diagonals = diagonal ? Math.min(across, down) : 0;
  return diagonals * DIAGONAL + (across + down - 2 * diagonals) * STRAIGHT;
}

/** The next cell on the way from a settled cell to its source, or -1 at the source. */
export function towardsSource({ map, costs, arrivals }: Search, cell: number): number {
  if (costs[cell] === SOURCE_COST) return -1;
  return cell - STEP_ROWS[arrivals[cell]] * map.columns - STEP_COLUMNS[arrivals[cell]];
}

/** The length in pixels of the way from a settled cell to its source. */
export const pixelsToSource = ({ map, costs }: Search, cell: number): number =>
  ((costs[cell] - SOURCE_COST) / STRAIGHT) * map.tileSize;
