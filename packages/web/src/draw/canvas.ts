import type { App } from '../app/app.ts';
import type { Batch, Renderer } from './batch.ts';
import { type Bitmaps, bitmapOf, createBitmaps, freeBitmaps } from './bitmaps.ts';
import { cssColor } from './colors.ts';
import { type Projection, snap } from './projection.ts';
import { FIRST_BRUSH_SHAPE, type ShapePlacement } from './shapes/layout.ts';
import { type ArtSet, ROW, type Sheet } from './sheet.ts';

const OPERATIONS = { normal: 'source-over', add: 'lighter', multiply: 'multiply', screen: 'screen' } as const;
const FULL_TURN = 2 * Math.PI;

/** The row of the frame that shows some time after an animation began. */
function frameRow(table: Float32Array, firstRow: number, elapsedMs: number): number {
  const ms = (elapsedMs + 0.01) % table[firstRow * ROW + 10];
  let row = firstRow;
  while (table[row * ROW + 9] && ms >= table[row * ROW + 8]) row = table[row * ROW + 9];
  return row;
}

/** A turn goes the short way round. */
function turnBetween(radians: number, last: number, lag: number): number {
  const swing = last - radians;
  return radians + (swing - FULL_TURN * Math.round(swing / FULL_TURN)) * lag;
}

/** A flip happens at once. */
const scaleBetween = (scale: number, last: number, lag: number): number =>
  scale + (Math.abs(last) * (scale < 0 ? -1 : 1) - scale) * lag;

/** Draws one batch, by the same steps as the vertex shader. The context's settings are changed only when they must be. */
function drawBatch(
  context: CanvasRenderingContext2D,
  batch: Batch,
  { shapes, pixelated }: ArtSet,
  bitmaps: Bitmaps,
  stretch: number,
  projection: Projection,
  tickMs: number,
): void {
  const { order, count, upright, shift } = batch;
  const { x, y, kind, radians, scaleX, scaleY, tint, flash, startTick } = batch.columns;
  const { x: lastX = x, y: lastY = y, radians: lastRadians, scaleX: lastScaleX, scaleY: lastScaleY } = batch.previous;
  const { scale, cos: fieldCos, sin: fieldSin, width: right, height: bottom, ticks } = projection;
  const { table } = bitmaps.sheet;
  const lag = batch.isInterpolated ? 1 - projection.alpha : 0;
  const offsetX = projection.offsetX + (shift?.x ?? 0);
  const offsetY = projection.offsetY + (shift?.y ?? 0);
  const [restingX, restingY] = [snap(offsetX), snap(offsetY)];
  const [middleX, middleY] = [right >> 1, bottom >> 1];
  const fieldRadians = upright ? 0 : Math.atan2(fieldSin, fieldCos);
  let opacity = 255;
  let isTransformed = false;
  context.imageSmoothingEnabled = false;

  for (let i = 0; i < count; i++) {
    const id = order ? order[i] : i;
    let row = kind ? kind[id] : 0;
    const isBrushShape = row >= FIRST_BRUSH_SHAPE;
    if (!isBrushShape) {
      if (!table[row * ROW + 2]) continue;
      if (table[row * ROW + 9]) row = frameRow(table, row, Math.max(ticks - (startTick?.[id] ?? 0), 0) * tickMs);
    }
    const at = isBrushShape ? 0 : row * ROW;
    const isShape = isBrushShape || table[at + 2] < 0;

    let placeX = (x[id] + (lastX[id] - x[id]) * lag) * scale + (lastX[id] === x[id] ? restingX : offsetX);
    let placeY = (y[id] + (lastY[id] - y[id]) * lag) * scale + (lastY[id] === y[id] ? restingY : offsetY);
    if (!isShape) {
      placeX = snap(placeX);
      placeY = snap(placeY);
    }
    if (fieldCos !== 1 || fieldSin) {
      const fromMiddleX = placeX - middleX;
      const fromMiddleY = placeY - middleY;
      placeX = middleX + fieldCos * fromMiddleX - fieldSin * fromMiddleY;
      placeY = middleY + fieldSin * fromMiddleX + fieldCos * fromMiddleY;
      if (upright && !isShape) {
        placeX = snap(placeX);
        placeY = snap(placeY);
      }
    }
    const turn = fieldRadians + (radians ? turnBetween(radians[id], (lastRadians ?? radians)[id], lag) : 0);
    const zoom = isBrushShape ? scale : isShape ? scale * batch.scale : stretch;
    const zoomX = scaleX ? zoom * scaleBetween(scaleX[id], (lastScaleX ?? scaleX)[id], lag) : zoom;
    const zoomY = scaleY ? zoom * scaleBetween(scaleY[id], (lastScaleY ?? scaleY)[id], lag) : zoom;
    const rgba = tint ? tint[id] : 0xffffffff;
    const flashRgba = flash ? flash[id] : 0;
    // The context would ignore a transform with NaN in it, and draw with the last one.
    if (!Number.isFinite(placeX + placeY + turn + zoomX + zoomY)) continue;

    if (isShape) {
      const placement: ShapePlacement = {
        x: placeX,
        y: placeY,
        radians: turn,
        zoomX,
        zoomY,
        tint: rgba,
        flash: flashRgba,
      };
      shapes?.paint(context, shapes.data, isBrushShape ? row - FIRST_BRUSH_SHAPE : table[at], placement);
      if (!isTransformed) context.imageSmoothingEnabled = !pixelated;
      isTransformed = true;
      opacity = -1;
      continue;
    }

    let left = -table[at + 4];
    let top = -table[at + 5];
    const needsTransform = turn !== 0 || zoomX !== 1 || zoomY !== 1;
    if (needsTransform) {
      const cos = Math.cos(turn);
      const sin = Math.sin(turn);
      context.setTransform(cos * zoomX, sin * zoomX, -sin * zoomY, cos * zoomY, placeX, placeY);
    } else {
      left += placeX;
      top += placeY;
      if (left >= right || top >= bottom || left + table[at + 2] <= 0 || top + table[at + 3] <= 0) continue;
      if (isTransformed) context.resetTransform();
    }
    if (needsTransform !== isTransformed) {
      isTransformed = needsTransform;
      context.imageSmoothingEnabled = needsTransform && !pixelated;
    }
    if (opacity !== (rgba & 255)) {
      opacity = rgba & 255;
      context.globalAlpha = opacity / 255;
    }
    // Canvas2D always blends the edge of a transformed bitmap. Pixel art gets a clear margin for it to blend instead.
    const margin = pixelated && needsTransform ? 1 : 0;
    context.drawImage(bitmapOf(bitmaps, row, rgba, flashRgba, margin), left - margin, top - margin);
  }
}

/** Draws with Canvas2D, which is fastest where there is no GPU. */
export function createCanvas(canvas: HTMLCanvasElement, app: App, background: number | 'transparent'): Renderer {
  const context = canvas.getContext('2d', { alpha: background === 'transparent' }) as CanvasRenderingContext2D;
  const caches = new WeakMap<ArtSet, Bitmaps>();

  return {
    clear({ width, height }) {
      if (background === 'transparent') return context.clearRect(0, 0, width, height);
      context.fillStyle = cssColor(background);
      context.fillRect(0, 0, width, height);
    },
    draw(batch, art, stretch, projection) {
      let bitmaps = caches.get(art);
      if (!bitmaps || bitmaps.sheet !== art.sheet) {
        if (bitmaps) freeBitmaps(bitmaps);
        bitmaps = createBitmaps(art.sheet as Sheet);
        caches.set(art, bitmaps);
      }
      context.save();
      context.globalCompositeOperation = OPERATIONS[batch.blend ?? 'normal'];
      drawBatch(context, batch, art, bitmaps, stretch, projection, app.simulation.world.tickSeconds * 1000);
      context.restore();
    },
  };
}
