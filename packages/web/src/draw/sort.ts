// The order in which sprites are drawn. Both sorts are stable, so sprites that tie stay in the order of their ids.
import { MIDDLE } from './art.ts';
import type { Batch } from './batch.ts';
import type { Projection } from './projection.ts';
import { chooseRounding, createSorting, type Rounding, type Sorting, sortByHeight, sortKeyed } from './radix.ts';
import type { ArtSet } from './sheet.ts';
import type { Sorter } from './sprites.ts';
import { type ViewBox, viewOf } from './view.ts';

/** An infinite scale must not make the keys NaN. */
const MAX_REACH = 1e9;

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
function farthestReach({ entries }: ArtSet): number {
  return entries.reduce((most, { cel: { width, height, anchor = MIDDLE } }) => {
    const reach = Math.hypot(width * (0.5 + Math.abs(anchor.x - 0.5)), height * (0.5 + Math.abs(anchor.y - 0.5)));
    return Math.max(most, reach);
  }, 0);
}

/** The most that any of some entities is magnified, now or a tick ago. */
function largestScale({ columns, previous }: Batch, entities: Uint32Array): number {
  let largest = 1;
  for (const factors of [columns.scaleX, columns.scaleY, previous.scaleX, previous.scaleY]) {
    for (let i = 0; factors && i < entities.length; i++) {
      const factor = Math.abs(factors[entities[i]]);
      if (factor > largest) largest = factor;
    }
  }
  return largest;
}

/** Lists the entities that are drawn inside a box, each with its y as its height and its key, and gives their number. */
type Cull = (entities: Uint32Array, box: ViewBox, lag: number, rounding: Rounding) => number;

/** It is a closure, because V8 then compiles it for these very arrays. */
function createCull({ ids, heights, keys }: Sorting, { columns, previous }: Batch): Cull {
  const { x, y } = columns;
  const { x: lastX = x, y: lastY = y } = previous;
  return function cull(entities, { x: middleX, y: middleY, halfWidth, halfHeight }, lag, { lowest, scale }) {
    let count = 0;
    for (let i = 0; i < entities.length; i++) {
      const id = entities[i];
      const nowX = x[id];
      const nowY = y[id];
      const placeX = nowX + (lastX[id] - nowX) * lag;
      const placeY = nowY + (lastY[id] - nowY) * lag;
      // One branch on two tests is mispredicted far less often than a branch on each.
      if (+(Math.abs(placeX - middleX) < halfWidth) & +(Math.abs(placeY - middleY) < halfHeight)) {
        heights[id] = placeY;
        keys[count] = (Math.fround(placeY) - lowest) * scale;
        ids[count++] = id;
      }
    }
    return count;
  };
}

/** Under a turned camera, upright pictures go by their height on the screen. */
function turnHeights({ ids, heights }: Sorting, batch: Batch, { cos, sin, alpha }: Projection): void {
  const { x } = batch.columns;
  const { x: lastX = x } = batch.previous;
  for (let i = 0; i < batch.count; i++) {
    const id = ids[i];
    heights[id] = heights[id] * cos + (x[id] + (lastX[id] - x[id]) * (1 - alpha)) * sin;
  }
}

/** Sorts by layer and then exactly by where each sprite is drawn, on every frame. What is off screen is left out first. */
function sortByY(layers?: Int8Array): Sorter {
  let parts: { readonly sorting: Sorting; readonly cull: Cull; readonly artReach: number } | undefined;
  let lastCount = 0;
  return (batch, entities, projection, art) => {
    if (!parts) {
      const sorting = createSorting(batch.columns.x.length);
      parts = { sorting, cull: createCull(sorting, batch), artReach: farthestReach(art) };
    }
    const { sorting, cull, artReach } = parts;
    const view = viewOf(projection);
    // Rounding can move a picture by a pixel or two.
    const reach = Math.min(artReach * batch.scale * largestScale(batch, entities) + 2 / projection.scale, MAX_REACH);
    const box = { x: view.x, y: view.y, halfWidth: view.halfWidth + reach, halfHeight: view.halfHeight + reach };
    // Heights are kept in 32 bits. Rounding their limits alike keeps every key in range.
    const top = Math.fround(box.y - box.halfHeight);
    const bottom = Math.fround(box.y + box.halfHeight);
    const rounding = chooseRounding(sorting, lastCount, top, bottom);
    batch.count = lastCount = cull(entities, box, 1 - projection.alpha, rounding);
    if (batch.upright && projection.cos !== 1) {
      turnHeights(sorting, batch, projection);
      sortByHeight(sorting, 0, batch.count);
    } else sortKeyed(sorting, 0, batch.count, rounding);
    const order = layers
      ? orderByLayer(sorting.ids, batch.count, layers, new Uint32Array(sorting.packed.buffer))
      : sorting.ids;
    // A new view of the same memory tells the renderer that the order has changed.
    batch.order = order.subarray();
  };
}

/** The sorter for a plane that sorts by y, or has layers, or both. */
export function createSorter(sort?: 'y', layers?: Int8Array): Sorter {
  if (sort && sort !== 'y') throw new Error(`Unknown sort "${sort}". Use y.`);
  return sort ? sortByY(layers) : sortByLayer(layers as Int8Array);
}
