import type { App } from '../app/app.ts';
import type { Renderer } from './batch.ts';
import { ROW, type Sheet } from './sheet.ts';

/** How many tinted pictures are kept per sheet. Further ones are tinted each time that they are drawn. */
const MAX_TINTED = 1024;

const WHITE = 0xffffff;

/** A sheet's pictures, each a bitmap of its own, which draws much faster than a part of a canvas. */
interface Pictures {
  /** By row of the sheet's table. */
  readonly plain: (ImageBitmap | undefined)[];
  readonly tinted: Map<number, ImageBitmap>;
}

function cutOut({ table, image }: Sheet, at: number, rgb: number): ImageBitmap {
  const [left, top, width, height] = table.subarray(at);
  const copy = new OffscreenCanvas(width, height);
  const brush = copy.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  brush.drawImage(image, -left, -top);
  if (rgb !== WHITE) {
    // No blend mode multiplies partly transparent pixels truly.
    const pixels = brush.getImageData(0, 0, width, height);
    const { data } = pixels;
    const factors = [(rgb >> 16) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255, 1];
    for (let byte = 0; byte < data.length; byte++) data[byte] *= factors[byte & 3];
    brush.putImageData(pixels, 0, 0);
  }
  return copy.transferToImageBitmap();
}

/** Draws with Canvas2D, which is fastest where there is no GPU. It follows the steps of the vertex shader. */
export function createCanvas(canvas: HTMLCanvasElement, app: App, background: number): Renderer {
  const tickMs = app.simulation.world.tickSeconds * 1000;
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const caches = new WeakMap<Sheet, Pictures>();

  return {
    clear() {
      context.fillStyle = `#${background.toString(16).padStart(6, '0')}`;
      context.fillRect(0, 0, canvas.width, canvas.height);
    },
    draw({ columns, order, count }, sheet, { scale, offsetX, offsetY, alpha, ticks }) {
      const { x, y, previousX = x, previousY = y, kind, angle, scaleX, scaleY, tint, startTick } = columns;
      const { table, stretch } = sheet;
      if (!caches.has(sheet)) caches.set(sheet, { plain: [], tinted: new Map() });
      const { plain, tinted } = caches.get(sheet) as Pictures;
      const { width: right, height: bottom } = canvas;
      let opacity = 255;
      let isTransformed = false;
      context.save();
      context.imageSmoothingEnabled = false;
      for (let i = 0; i < count; i++) {
        const id = order[i];
        let at = kind ? kind[id] * ROW : 0;
        if (at >= table.length || !table[at + 2]) continue;
        if (table[at + 9]) {
          const ms = (Math.max(ticks - (startTick ? startTick[id] : 0), 0) * tickMs + 0.01) % table[at + 10];
          while (table[at + 9] && ms >= table[at + 8]) at = table[at + 9] * ROW;
        }
        const placeX = Math.round((previousX[id] + (x[id] - previousX[id]) * alpha) * scale + offsetX);
        const placeY = Math.round((previousY[id] + (y[id] - previousY[id]) * alpha) * scale + offsetY);
        const width = table[at + 2];
        const height = table[at + 3];
        const wide = scaleX ? scaleX[id] * stretch : stretch;
        const tall = scaleY ? scaleY[id] * stretch : stretch;
        const turn = angle ? angle[id] : 0;
        const rgba = tint ? tint[id] : 0xffffffff;
        let left = -table[at + 4];
        let top = -table[at + 5];

        const needsTransform = turn !== 0 || wide !== 1 || tall !== 1;
        if (needsTransform) {
          const cos = Math.cos(turn);
          const sin = Math.sin(turn);
          context.setTransform(cos * wide, sin * wide, -sin * tall, cos * tall, placeX, placeY);
        } else {
          left += placeX;
          top += placeY;
          if (left >= right || top >= bottom || left + width <= 0 || top + height <= 0) continue;
          if (isTransformed) context.resetTransform();
        }
        if (needsTransform !== isTransformed) context.imageSmoothingEnabled = isTransformed = needsTransform;
        if (opacity !== (rgba & 255)) {
          opacity = rgba & 255;
          context.globalAlpha = opacity / 255;
        }
        const rgb = rgba >>> 8;
        if (rgb === WHITE) {
          plain[at / ROW] ??= cutOut(sheet, at, rgb);
          context.drawImage(plain[at / ROW] as ImageBitmap, left, top);
          continue;
        }
        const key = at * 0x1000000 + rgb;
        const picture = tinted.get(key) ?? cutOut(sheet, at, rgb);
        context.drawImage(picture, left, top);
        if (tinted.size < MAX_TINTED) tinted.set(key, picture);
        else if (!tinted.has(key)) picture.close();
      }
      context.restore();
    },
  };
}
