// The Canvas2D renderer draws each picture from a bitmap of its own, which is much faster than a part of a canvas.
import { recoloring, WHITE } from './colors.ts';
import { ROW, type Sheet } from './sheet.ts';

/** How many recoloured pictures are kept per sheet. */
const MAX_RECOLORED = 1024;

/** The bitmaps that have been cut from one sheet. */
export interface Bitmaps {
  readonly sheet: Sheet;
  /** By row of the sheet's table. */
  readonly plain: (ImageBitmap | undefined)[];
  readonly recolored: Map<number | string, ImageBitmap>;
  /** The last bitmap for which there was no room. */
  unkept?: ImageBitmap;
  misses: number;
}

export const createBitmaps = (sheet: Sheet): Bitmaps => ({ sheet, plain: [], recolored: new Map(), misses: 0 });

export function freeBitmaps({ plain, recolored, unkept }: Bitmaps): void {
  for (const bitmap of [...plain, ...recolored.values(), unkept]) bitmap?.close();
}

/** Copies a row's picture, with a clear margin of `margin` pixels. */
function cut({ table, context: source }: Sheet, row: number, tint: number, flash: number, margin: number): ImageBitmap {
  const [left, top, width, height] = table.subarray(row * ROW);
  const copy = new OffscreenCanvas(width + 2 * margin, height + 2 * margin);
  const context = copy.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(source.canvas, left, top, width, height, margin, margin, width, height);
  if (tint >>> 8 !== WHITE || flash) {
    // No blend mode multiplies partly transparent pixels truly.
    const pixels = context.getImageData(0, 0, copy.width, copy.height);
    const { data } = pixels;
    for (const [channel, { factor, addend }] of recoloring(tint, flash).entries()) {
      for (let at = channel; at < data.length; at += 4) data[at] = data[at] * factor + addend;
    }
    context.putImageData(pixels, 0, 0);
  }
  return copy.transferToImageBitmap();
}

/** The bitmap of a row's picture under a tint's colour and a flash. Draw it before asking for another. */
export function bitmapOf(bitmaps: Bitmaps, row: number, tint: number, flash: number, margin: 0 | 1): ImageBitmap {
  const { sheet, plain, recolored } = bitmaps;
  if (tint >>> 8 === WHITE && !flash && !margin) {
    plain[row] ??= cut(sheet, row, tint, flash, margin);
    return plain[row];
  }
  const tinted = (row * 2 + margin) * 0x1000000 + (tint >>> 8);
  const key = flash ? `${tinted} ${flash}` : tinted;
  let bitmap = recolored.get(key);
  if (bitmap) return bitmap;
  bitmap = cut(sheet, row, tint, flash, margin);
  // When it is full, only every eighth newcomer replaces the oldest, so a scene with too many still finds most of them.
  if (recolored.size === MAX_RECOLORED && ++bitmaps.misses % 8 === 0) {
    const [[oldestKey, oldest]] = recolored;
    oldest.close();
    recolored.delete(oldestKey);
  }
  if (recolored.size < MAX_RECOLORED) recolored.set(key, bitmap);
  else {
    bitmaps.unkept?.close();
    bitmaps.unkept = bitmap;
  }
  return bitmap;
}
