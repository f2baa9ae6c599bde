// The order in which sprites are drawn. Both sorts are stable, so sprites that tie stay in the order of their ids.
import { MIDDLE } from './art.ts';
import type { Batch } from './batch.ts';
import { type Projection, viewOf } from './projection.ts';
import type { ArtSet } from './sheet.ts';
import type { Sorter } from './sprites.ts';

/** A radix sort takes a 32-bit key in three digits of this many bits. */
const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;
const SIGN_BIT = 1 << 31;

/** The sprites on screen, and the spare arrays into which each pass of the sort moves them. */
interface Sorting {
  ids: Uint32Array;
  keys: Int32Array;
  spareIds: Uint32Array;
  spareKeys: Int32Array;
}

/** A counting sort of the first ids by layer, into `sorted`. */
function orderByLayer(ids: Uint32Array, count: number, layers: Int8Array, sorted: Uint32Array): Uint32Array {
  const starts = new Uint32Array(257);
  for (let i = 0; i < count; i++) starts[layers[ids[i]] + 129]++;
  for (let layer = 1; layer < 256; layer++) starts[layer] += starts[layer - 1];
  for (let i = 0; i < count; i++) sorted[starts[layers[ids[i]] + 128]++] = ids[i];
  return sorted;
}

/** Whether `values` no longer starts with `copy`. It compares four bytes at a time. */
function differs(values: Int8Array, copy: Int32Array): boolean {
  const words = new Int32Array(values.buffer, values.byteOffset, copy.length);
  for (let at = 0; at < words.length; at++) if (words[at] !== copy[at]) return true;
  return false;
}

/** Sorts by layer, again only after a change. Rules write straight to columns, so only looking can tell of one. */
function sortByLayer(layers: Int8Array): Sorter {
  let last: { entities: Uint32Array; layers: Int32Array; order: Uint32Array } | undefined;
  return (batch, entities) => {
    if (last?.entities !== entities || (batch.change !== 'nothing' && differs(layers, last.layers))) {
      const copy = new Int32Array(layers.slice(0, Math.ceil(batch.end / 4) * 4).buffer);
      const order = orderByLayer(entities, entities.length, layers, new Uint32Array(entities.length));
      last = { entities, layers: copy, order };
    }
    batch.order = last.order;
  };
}

/** How far any of the art reaches from its anchor, however it is turned. */
function reachOf({ entries }: ArtSet): number {
  return entries.reduce((most, { cel: { width, height, anchor = MIDDLE } }) => {
    const reach = Math.hypot(width * (0.5 + Math.abs(anchor.x - 0.5)), height * (0.5 + Math.abs(anchor.y - 0.5)));
    return Math.max(most, reach);
  }, 0);
}

/** Lists the entities that can show on screen, each with its height on the screen as a float's bits. Gives their number. */
function cull(sorting: Sorting, batch: Batch, entities: Uint32Array, projection: Projection, artReach: number): number {
  const { ids } = sorting;
  const heights = new Float32Array(sorting.keys.buffer);
  const { x, y, scaleX, scaleY } = batch.columns;
  const { x: lastX = x, y: lastY = y, scaleX: lastScaleX, scaleY: lastScaleY } = batch.previous;
  const view = viewOf(projection);
  const { x: middleX, y: middleY } = view;
  // Rounding can move a picture by a pixel or two.
  const halfWidth = view.halfWidth + 2 / projection.scale;
  const halfHeight = view.halfHeight + 2 / projection.scale;
  const lag = 1 - projection.alpha;
  const { cos, sin } = batch.upright ? projection : { cos: 1, sin: 0 };
  let count = 0;
  for (let i = 0; i < entities.length; i++) {
    const id = entities[i];
    const placeX = x[id] + (lastX[id] - x[id]) * lag;
    const placeY = y[id] + (lastY[id] - y[id]) * lag;
    let reach = artReach;
    if (scaleX && scaleY && lastScaleX && lastScaleY) {
      reach *= Math.max(Math.abs(scaleX[id]), Math.abs(scaleY[id]), Math.abs(lastScaleX[id]), Math.abs(lastScaleY[id]));
    }
    // Every entity is written, and only those in view are counted: a branch here could not be predicted.
    ids[count] = id;
    heights[count] = placeY * cos + placeX * sin + 0;
    count += +(Math.abs(placeX - middleX) < halfWidth + reach) & +(Math.abs(placeY - middleY) < halfHeight + reach);
  }
  return count;
}

/** Sorts the first ids by their keys, which are the bits of floats: three counting sorts, from the lowest digit up. */
function radixSort(sorting: Sorting, count: number, starts: Int32Array): void {
  starts.fill(0);
  const { keys: bits } = sorting;
  for (let i = 0; i < count; i++) {
    // Floats are in the order of their bits, once a positive one's sign is flipped and all of a negative one is.
    const key = bits[i] ^ ((bits[i] >> 31) | SIGN_BIT);
    bits[i] = key;
    starts[key & (DIGITS - 1)]++;
    starts[DIGITS + ((key >>> DIGIT_BITS) & (DIGITS - 1))]++;
    starts[2 * DIGITS + (key >>> (2 * DIGIT_BITS))]++;
  }
  for (let pass = 0; pass < 3; pass++) {
    const first = pass * DIGITS;
    const shift = pass * DIGIT_BITS;
    for (let digit = first, total = 0; digit < first + DIGITS; digit++) {
      const size = starts[digit];
      starts[digit] = total;
      total += size;
    }
    const { ids, keys, spareIds, spareKeys } = sorting;
    for (let i = 0; i < count; i++) {
      const key = keys[i];
      const to = starts[first + ((key >>> shift) & (DIGITS - 1))]++;
      spareKeys[to] = key;
      spareIds[to] = ids[i];
    }
    Object.assign(sorting, { ids: spareIds, keys: spareKeys, spareIds: ids, spareKeys: keys });
  }
}

const createSorting = (room: number): Sorting => ({
  ids: new Uint32Array(room),
  keys: new Int32Array(room),
  spareIds: new Uint32Array(room),
  spareKeys: new Int32Array(room),
});

/** Sorts by layer and then exactly by where each sprite is drawn, on every frame. What is off screen is left out first. */
function sortByY(layers?: Int8Array): Sorter {
  const starts = new Int32Array(3 * DIGITS);
  let sorting = createSorting(0);
  let artReach: number | undefined;
  return (batch, entities, projection, art) => {
    if (sorting.ids.length < entities.length) sorting = createSorting(entities.length * 2);
    artReach ??= reachOf(art);
    batch.count = cull(sorting, batch, entities, projection, artReach * batch.scale);
    radixSort(sorting, batch.count, starts);
    const order = layers ? orderByLayer(sorting.ids, batch.count, layers, sorting.spareIds) : sorting.ids;
    // A new view of the same memory tells the renderer that the order has changed.
    batch.order = order.subarray();
  };
}

/** The sorter for a plane that sorts by y, or has layers, or both. */
export const createSorter = (sort?: 'y', layers?: Int8Array): Sorter =>
  sort ? sortByY(layers) : sortByLayer(layers as Int8Array);
