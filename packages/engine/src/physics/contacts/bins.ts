import { inChunks } from '../../chunks.ts';
import type { Entity } from '../../world/component.ts';
import { CLASSES, classOf, createGroup, FEW, type Group, layOut } from './groups.ts';
import { isBox, radiusOf, type Shapes } from './shapes.ts';

/** One or two sets of bodies, sorted by size and place. The arrays never move, so loops can be compiled for them. */
export interface Bins {
  /** Each slot's first place in `sorted`. It ends where the next slot's begins. */
  readonly starts: Int32Array;
  /** The entities by slot, with each one's left, top, right and bottom. */
  readonly sorted: Int32Array;
  readonly sortedBounds: Float32Array;
  /**
   * Files the bounds of each entity, or of its path if `swept`. Gives each set's groups, and whether any body has a path.
   * The result depends on nothing that the bins held before.
   */
  fill(sets: readonly (readonly Entity[])[], swept: boolean): { groups: Group[][]; moved: boolean };
}

export function createBins(shapes: Shapes): Bins {
  // Every entity can be in both sets. Memory that is never written is never committed.
  const room = shapes.x.length * 2;
  const arrays = {
    starts: new Int32Array(room * 2),
    sorted: new Int32Array(room),
    sortedBounds: new Float32Array(room * 4),
    // Per body before sorting: its entity, its bounds, its group and later its slot, and its place in the sorting.
    ids: new Int32Array(room),
    bounds: new Float32Array(room * 4),
    keys: new Int32Array(room),
    ranks: new Int32Array(room),
  };
  const byClass = new Array<Group | undefined>(CLASSES);
  let groups: Group[] = [];
  let entities: readonly Entity[] = [];
  let count = 0;
  let isSwept = false;
  let moved = false;

  const groupOf = (pathWidth: number, pathHeight: number): Group => {
    const key = entities.length <= FEW ? 0 : classOf(pathWidth, pathHeight);
    byClass[key] ??= groups[groups.push(createGroup(groups.length)) - 1];
    return byClass[key];
  };

  const findBounds = (from: number, to: number): void => {
    const { x, y, fromX, fromY, width, height } = shapes;
    const { ids, bounds, keys } = arrays;
    const list = entities;
    const swept = isSwept;
    let at = count;
    let lastWidth = NaN;
    let lastHeight = NaN;
    let group!: Group;
    for (let i = from; i < to; i++) {
      const entity = list[i];
      const r = radiusOf(shapes, entity);
      const halfWidth = !r && isBox(shapes, entity) ? width[entity] / 2 : r;
      const halfHeight = !r && halfWidth ? height[entity] / 2 : r;
      let minX = x[entity];
      let minY = y[entity];
      let maxX = minX;
      let maxY = minY;
      const startX = swept ? fromX[entity] : minX;
      const startY = swept ? fromY[entity] : minY;
      if (startX !== minX || startY !== minY) {
        moved = true;
        minX = Math.min(minX, startX);
        minY = Math.min(minY, startY);
        maxX = Math.max(maxX, startX);
        maxY = Math.max(maxY, startY);
      }
      const left = Math.fround(minX - halfWidth);
      const top = Math.fround(minY - halfHeight);
      const right = Math.fround(maxX + halfWidth);
      const bottom = Math.fround(maxY + halfHeight);
      const across = right - left;
      const down = bottom - top;
      if (!(halfWidth > 0 && halfHeight >= 0 && across + down < Infinity)) continue;
      bounds[at << 2] = left;
      bounds[(at << 2) | 1] = top;
      bounds[(at << 2) | 2] = right;
      bounds[(at << 2) | 3] = bottom;
      // Classing by the unrounded size keeps equal bodies in one group.
      const pathWidth = maxX - minX + 2 * halfWidth;
      const pathHeight = maxY - minY + 2 * halfHeight;
      if (pathWidth !== lastWidth || pathHeight !== lastHeight) {
        lastWidth = pathWidth;
        lastHeight = pathHeight;
        group = groupOf(pathWidth, pathHeight);
      }
      ids[at] = entity;
      keys[at++] = group.number;
      group.count++;
      if (across > group.width) group.width = across;
      if (down > group.height) group.height = down;
    }
    count = at;
  };

  // This and the next two are a counting sort. Its loops are apart because a write whose address is still being fetched
  // stalls the reads after it.
  const findSlots = (from: number, to: number): void => {
    const { bounds, keys, ranks, starts } = arrays;
    for (let i = from; i < to; ) {
      const key = keys[i];
      const { columnsPerPixel, rowsPerPixel, offset, stride, slots } = groups[key];
      for (; i < to && keys[i] === key; i++) {
        const column = Math.floor(bounds[i << 2] * columnsPerPixel) | 0;
        const row = Math.floor(bounds[(i << 2) | 1] * rowsPerPixel) | 0;
        keys[i] = (offset + ((Math.imul(row, stride) + column) & (slots - 1))) | 0;
      }
    }
    for (let i = from; i < to; i++) ranks[i] = starts[keys[i] + 1]++;
  };

  const addUp = (from: number, to: number): void => {
    const { starts } = arrays;
    for (let slot = from, sum = starts[from - 1]; slot < to; slot++) {
      sum = (sum + starts[slot]) | 0;
      starts[slot] = sum;
    }
  };

  const place = (from: number, to: number): void => {
    const { keys, ranks, starts, sorted } = arrays;
    for (let i = from; i < to; i++) ranks[i] += starts[keys[i]];
    for (let i = from; i < to; i++) sorted[ranks[i]] = i;
  };

  /** Neighbours are read together, so their bounds are put together. `sorted` turns from indices into entities. */
  const copySorted = (from: number, to: number): void => {
    const { ids, bounds, sorted, sortedBounds } = arrays;
    for (let at = from; at < to; at++) {
      const i = sorted[at];
      sortedBounds[at << 2] = bounds[i << 2];
      sortedBounds[(at << 2) | 1] = bounds[(i << 2) | 1];
      sortedBounds[(at << 2) | 2] = bounds[(i << 2) | 2];
      sortedBounds[(at << 2) | 3] = bounds[(i << 2) | 3];
      sorted[at] = ids[i];
    }
  };

  return {
    ...arrays,
    fill(sets, swept) {
      groups = [];
      count = 0;
      isSwept = swept;
      moved = false;
      const bySet = sets.map((set) => {
        const first = groups.length;
        entities = set;
        byClass.fill(undefined);
        inChunks(0, set.length, findBounds);
        return groups.slice(first);
      });
      const slots = layOut(groups);
      arrays.starts.fill(0, 0, slots + 1);
      inChunks(0, count, findSlots);
      inChunks(1, slots + 1, addUp);
      inChunks(0, count, place);
      inChunks(0, count, copySorted);
      return { groups: bySet, moved };
    },
  };
}
