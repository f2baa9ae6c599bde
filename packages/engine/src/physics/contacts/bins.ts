import type { Entity } from '../../world/component.ts';
import type { Shapes } from './shapes.ts';

/** So few bodies are quicker to try one by one than to look up. */
const FEW = 16;
/** Widths and heights each fall in one of 16 classes, each four times the last, from this many pixels. */
const SMALLEST = 1 / 256;
const CLASSES = 16;
const NO_BODY = CLASSES * CLASSES;

/**
 * Bodies of about one size, on an endless grid whose cells are as large as the largest of them. Each is filed under the
 * cell of its top left corner. The rows are wound round a table of fixed length, so distance costs nothing.
 */
export interface Group {
  count: number;
  /** The largest body's size. */
  width: number;
  height: number;
  columnsPerPixel: number;
  rowsPerPixel: number;
  /** The group's part of `Bins.starts`: where it begins, and its length, a power of two. */
  offset: number;
  slots: number;
  /** How many slots lie between a cell and the one below it. */
  stride: number;
}

/** A set of bodies sorted by size and place. The arrays are kept from call to call, and only grow. */
export interface Bins {
  groups: Group[];
  /** Whether any body has a path. */
  moved: boolean;
  /** Each slot's first place in `sorted`. It ends where the next slot's begins. */
  starts: Int32Array;
  /** The entities by slot, with each one's left, top, right and bottom. */
  sorted: Int32Array;
  sortedBounds: Float32Array;
  /** Per body before sorting: its bounds, its class and later its slot, and its place in the sorting. */
  bounds: Float32Array;
  keys: Int32Array;
  ranks: Int32Array;
  readonly byClass: (Group | undefined)[];
}

export const createBins = (): Bins => ({
  groups: [],
  moved: false,
  starts: new Int32Array(),
  sortedBounds: new Float32Array(),
  bounds: new Float32Array(),
  keys: new Int32Array(),
  ranks: new Int32Array(),
  sorted: new Int32Array(),
  byClass: new Array(NO_BODY + 1).fill(undefined),
});

/** Files the bounds of each entity's path. The result depends on nothing that the bins held before. */
export function fillBins(bins: Bins, shapes: Shapes, entities: readonly Entity[]): void {
  if (bins.keys.length < entities.length) {
    const room = Math.ceil(entities.length * 1.25);
    bins.keys = new Int32Array(room);
    bins.ranks = new Int32Array(room);
    bins.sorted = new Int32Array(room);
    bins.bounds = new Float32Array(room * 4);
    bins.sortedBounds = new Float32Array(room * 4);
  }
  bins.groups = [];
  bins.byClass.fill(undefined);
  findBounds(bins, shapes, entities);
  const slots = layOutGroups(bins.groups);
  if (bins.starts.length <= slots) bins.starts = new Int32Array(Math.ceil(slots * 1.25) + 1);
  findSlots(bins, entities.length, slots);
  sortBySlot(bins, entities.length, slots);
  copySorted(bins, entities);
}

const classOf = (size: number): number => (31 - Math.clz32(Math.min(size / SMALLEST, 0x7fffffff) | 1)) >> 1;

function findBounds(bins: Bins, shapes: Shapes, entities: readonly Entity[]): void {
  const { x, y, fromX, fromY, radius, width, height } = shapes;
  const { bounds, keys, byClass } = bins;
  const isFew = entities.length <= FEW;
  let lastWidth = NaN;
  let lastHeight = NaN;
  let key = 0;
  bins.moved = false;
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    const r = radius ? radius[entity] : 0;
    const halfWidth = width && !r ? width[entity] / 2 : r;
    const halfHeight = height && !r ? height[entity] / 2 : r;
    let minX = x[entity];
    let minY = y[entity];
    let maxX = minX;
    let maxY = minY;
    if (fromX[entity] !== minX || fromY[entity] !== minY) {
      bins.moved = true;
      minX = Math.min(minX, fromX[entity]);
      minY = Math.min(minY, fromY[entity]);
      maxX = Math.max(maxX, fromX[entity]);
      maxY = Math.max(maxY, fromY[entity]);
    }
    const left = Math.fround(minX - halfWidth);
    const top = Math.fround(minY - halfHeight);
    const right = Math.fround(maxX + halfWidth);
    const bottom = Math.fround(maxY + halfHeight);
    const across = right - left;
    const down = bottom - top;
    if (!(halfWidth > 0 && halfHeight >= 0 && across + down < Infinity)) {
      keys[i] = NO_BODY;
      continue;
    }
    bounds[i << 2] = left;
    bounds[(i << 2) | 1] = top;
    bounds[(i << 2) | 2] = right;
    bounds[(i << 2) | 3] = bottom;
    // Classing by the unrounded size keeps equal bodies in one group.
    const pathWidth = maxX - minX + 2 * halfWidth;
    const pathHeight = maxY - minY + 2 * halfHeight;
    if (pathWidth !== lastWidth || pathHeight !== lastHeight) {
      lastWidth = pathWidth;
      lastHeight = pathHeight;
      key = isFew ? 0 : classOf(pathWidth) * CLASSES + classOf(pathHeight);
    }
    const group = byClass[key] ?? addGroup(bins, key);
    keys[i] = key;
    group.count++;
    if (across > group.width) group.width = across;
    if (down > group.height) group.height = down;
  }
}

function addGroup({ groups, byClass }: Bins, key: number): Group {
  const size = { width: SMALLEST, height: SMALLEST };
  const group = { count: 0, ...size, columnsPerPixel: NaN, rowsPerPixel: NaN, offset: 0, slots: 0, stride: 0 };
  byClass[key] = group;
  groups.push(group);
  return group;
}

/** Gives each group its cells and its part of the table, and returns the table's length. */
function layOutGroups(groups: readonly Group[]): number {
  let offset = 0;
  for (const group of groups) {
    // Cells of an odd size, and rows a golden section apart, spread even a lattice or a line over the whole table.
    group.columnsPerPixel = 0.9871 / group.width;
    group.rowsPerPixel = 0.9871 / group.height;
    group.slots = group.count <= FEW ? 1 : 1 << (32 - Math.clz32(group.count));
    group.stride = (Math.floor(group.slots * 0.381966) & ~7) | 3;
    group.offset = offset;
    offset += group.slots;
  }
  return offset;
}

/** What is not a body goes in a spare slot after the last group, where nothing looks. */
function findSlots({ bounds, keys, byClass }: Bins, count: number, spareSlot: number): void {
  for (let i = 0; i < count; ) {
    const key = keys[i];
    const group = byClass[key];
    if (group === undefined) {
      keys[i++] = spareSlot;
      continue;
    }
    const { columnsPerPixel, rowsPerPixel, offset, stride, slots } = group;
    for (; i < count && keys[i] === key; i++) {
      const column = Math.floor(bounds[i * 4] * columnsPerPixel) | 0;
      const row = Math.floor(bounds[i * 4 + 1] * rowsPerPixel) | 0;
      keys[i] = (offset + ((Math.imul(row, stride) + column) & (slots - 1))) | 0;
    }
  }
}

/** A counting sort. Its loops are apart because a write whose address is still being fetched stalls the reads after it. */
function sortBySlot({ keys, ranks, sorted, starts }: Bins, count: number, spareSlot: number): void {
  starts.fill(0, 0, spareSlot + 1);
  for (let i = 0; i < count; i++) ranks[i] = starts[keys[i]]++;
  for (let slot = 0, sum = 0; slot <= spareSlot; slot++) {
    const size = starts[slot];
    starts[slot] = sum;
    sum = (sum + size) | 0;
  }
  for (let i = 0; i < count; i++) ranks[i] += starts[keys[i]];
  for (let i = 0; i < count; i++) sorted[ranks[i]] = i;
}

/** Neighbours are read together, so their bounds are put together. `sorted` turns from indices into entities. */
function copySorted({ bounds, sorted, sortedBounds }: Bins, entities: readonly Entity[]): void {
  for (let at = 0; at < entities.length; at++) {
    const i = sorted[at];
    sortedBounds[at << 2] = bounds[i << 2];
    sortedBounds[(at << 2) | 1] = bounds[(i << 2) | 1];
    sortedBounds[(at << 2) | 2] = bounds[(i << 2) | 2];
    sortedBounds[(at << 2) | 3] = bounds[(i << 2) | 3];
    sorted[at] = entities[i];
  }
}
