import type { Entity } from '../../world/component.ts';
import type { Shapes } from './shapes.ts';

/** So few bodies are quicker to try one by one than to look up. */
const FEW = 16;
/** Widths and heights each fall in one of 16 classes, each four times the last, from this many pixels. */
const SMALLEST = 1 / 256;
const CLASSES = 16;
const NO_BODY = CLASSES * CLASSES;
/** A record is left, top, right and bottom as floats, then the entity and its row as integers. */
export const RECORD = 6;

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
  /** Each slot's first record. It ends where the next slot's begins. */
  starts: Int32Array;
  /** The records, seen both ways. */
  floats: Float32Array;
  integers: Int32Array;
  /** Per body before sorting: its bounds, its class and later its slot, and its row. */
  bounds: Float32Array;
  keys: Int32Array;
  rows: Int32Array;
  readonly byClass: (Group | undefined)[];
}

export const createBins = (): Bins => ({
  groups: [],
  moved: false,
  starts: new Int32Array(),
  floats: new Float32Array(),
  integers: new Int32Array(),
  bounds: new Float32Array(),
  keys: new Int32Array(),
  rows: new Int32Array(),
  byClass: new Array(NO_BODY + 1).fill(undefined),
});

/** Files the bounds of each entity's path. The result depends on nothing that the bins held before. */
export function fillBins(bins: Bins, shapes: Shapes, entities: readonly Entity[]): void {
  if (bins.keys.length < entities.length) {
    const room = Math.ceil(entities.length * 1.25);
    bins.keys = new Int32Array(room);
    bins.rows = new Int32Array(room);
    bins.bounds = new Float32Array(room * 4);
    bins.floats = new Float32Array(room * RECORD);
    bins.integers = new Int32Array(bins.floats.buffer);
  }
  bins.groups = [];
  bins.byClass.fill(undefined);
  findBounds(bins, shapes, entities);
  const slots = layOutGroups(bins.groups);
  if (bins.starts.length <= slots) bins.starts = new Int32Array(Math.ceil(slots * 1.25) + 1);
  bins.starts.fill(0, 0, slots + 1);
  countSlots(bins, entities.length);
  accumulate(bins.starts, slots);
  writeRecords(bins, entities);
}

const classOf = (size: number): number => (31 - Math.clz32(Math.min(size / SMALLEST, 0x7fffffff) | 1)) >> 1;

function findBounds(bins: Bins, shapes: Shapes, entities: readonly Entity[]): void {
  const { x, y, fromX, fromY, radius, width, height } = shapes;
  const { bounds, keys, byClass } = bins;
  const isFew = entities.length <= FEW;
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
    keys[i] = NO_BODY;
    if (!(halfWidth > 0 && halfHeight >= 0 && across + down < Infinity)) continue;
    bounds[i * 4] = left;
    bounds[i * 4 + 1] = top;
    bounds[i * 4 + 2] = right;
    bounds[i * 4 + 3] = bottom;
    // Classing by the unrounded size keeps equal bodies in one group.
    const key = isFew ? 0 : classOf(maxX - minX + 2 * halfWidth) * CLASSES + classOf(maxY - minY + 2 * halfHeight);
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
    group.slots = group.count <= FEW ? 1 : 1 << (33 - Math.clz32(group.count));
    group.stride = (Math.floor(group.slots * 0.381966) & ~7) | 3;
    group.offset = offset;
    offset += group.slots;
  }
  return offset;
}

function countSlots({ bounds, keys, rows, byClass, starts }: Bins, count: number): void {
  for (let i = 0; i < count; i++) {
    const group = byClass[keys[i]];
    if (group === undefined) {
      keys[i] = -1;
      continue;
    }
    const column = Math.floor(bounds[i * 4] * group.columnsPerPixel) | 0;
    const row = Math.floor(bounds[i * 4 + 1] * group.rowsPerPixel) | 0;
    const slot = group.offset + ((Math.imul(row, group.stride) + column) & (group.slots - 1));
    keys[i] = slot;
    rows[i] = row;
    starts[slot]++;
  }
}

function accumulate(starts: Int32Array, slots: number): void {
  for (let slot = 0, sum = 0; slot <= slots; slot++) {
    sum = (sum + starts[slot]) | 0;
    starts[slot] = sum;
  }
}

/** Fills each slot from its end, which leaves `starts` at the beginnings and the entities ascending. */
function writeRecords({ bounds, keys, rows, starts, floats, integers }: Bins, entities: readonly Entity[]): void {
  for (let i = entities.length - 1; i >= 0; i--) {
    if (keys[i] < 0) continue;
    const at = --starts[keys[i]] * RECORD;
    floats[at] = bounds[i * 4];
    floats[at + 1] = bounds[i * 4 + 1];
    floats[at + 2] = bounds[i * 4 + 2];
    floats[at + 3] = bounds[i * 4 + 3];
    integers[at + 4] = entities[i];
    integers[at + 5] = rows[i];
  }
}
