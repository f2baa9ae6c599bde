// The order in which sprites are drawn. Both sorts are stable, so sprites that tie stay in the order of their ids.
import { MIDDLE } from './art.ts';
import type { Batch } from './batch.ts';
import type { Projection } from './projection.ts';
import { createSorting, type Sorting, sortByHeight } from './radix.ts';
import type { ArtSet } from './sheet.ts';
import type { Sorter } from './sprites.ts';
import { viewOf } from './view.ts';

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

/** Lists the entities that can show on screen, and notes the height of each on the screen. Gives their number. */
function cull(sorting: Sorting, batch: Batch, entities: Uint32Array, projection: Projection, artReach: number): number {
  const { ids, heights } = sorting;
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
    heights[id] = placeY * cos + placeX * sin;
    count += +(Math.abs(placeX - middleX) < halfWidth + reach) & +(Math.abs(placeY - middleY) < halfHeight + reach);
  }
  return count;
}

/** Sorts by layer and then exactly by where each sprite is drawn, on every frame. What is off screen is left out first. */
function sortByY(layers?: Int8Array): Sorter {
  let sorting = createSorting(0);
  let artReach: number | undefined;
  return (batch, entities, projection, art) => {
    if (sorting.ids.length < batch.end) sorting = createSorting(batch.end * 2);
    artReach ??= reachOf(art);
    batch.count = cull(sorting, batch, entities, projection, artReach * batch.scale);
    sortByHeight(sorting, 0, batch.count);
    const order = layers
      ? orderByLayer(sorting.ids, batch.count, layers, new Uint32Array(sorting.packed.buffer))
      : sorting.ids;
    // A new view of the same memory tells the renderer that the order has changed.
    batch.order = order.subarray();
  };
}

/** The sorter for a plane that sorts by y, or has layers, or both. */
export const createSorter = (sort?: 'y', layers?: Int8Array): Sorter =>
  sort ? sortByY(layers) : sortByLayer(layers as Int8Array);
