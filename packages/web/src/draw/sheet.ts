import { type Art, type Cel, type Flipbook, loadCel, type loadImage } from './art.ts';

/** Every browser can make a canvas and a texture of this size. */
const MAX_SIDE = 4096;
/** Clear pixels between pictures, so that filtering never reaches a neighbour. */
const GAP = 2;
/** The period of an animation that plays once. */
const NEVER_MS = 1e9;
/** Numbers per row of {@link Sheet.table}. */
export const ROW = 12;

/** A plane's art, drawn at the size at which it will be shown and packed into one image. */
export interface Sheet {
  readonly image: HTMLCanvasElement;
  /**
   * Row `k` is the first frame of kind `k`, and later frames follow the kinds. A row is, in the image's pixels:
   * left, top, width, height; the anchor's x and y, 0, 0; the time at which the frame ends in ms, the next frame's row or 0,
   * the animation's period in ms, 0.
   */
  readonly table: Float32Array;
  readonly isAnimated: boolean;
  /** The pixels per world pixel that were asked for. It falls to 0 if a GPU reset wipes the image. */
  readonly scale: number;
  /** Screen pixels per pixel of the image: 1, unless the art did not fit at full size. */
  readonly stretch: number;
}

/** Loads art, indexed by kind, and gives the function that packs it at a scale. */
export async function loadSheet(
  arts: readonly Art[],
  imageAt: typeof loadImage,
  isPixelated?: boolean,
): Promise<(scale: number) => Sheet> {
  const rows: { cel: Cel; row: number; timing: number[] }[] = [];
  // Every value of `Kind` has a row of its own, so one without art never lands on another's frame.
  const kinds = Math.max(arts.length, 256);
  let rowCount = kinds;
  await Promise.all(
    arts.map(async (art, kind) => {
      const { frames = [art as string], loop = true } = art as Flipbook;
      const cels = await Promise.all(frames.map((picture) => loadCel(picture, imageAt)));
      const periodMs = loop ? cels.reduce((sum, cel) => sum + cel.durationMs, 0) : NEVER_MS;
      let row = kind;
      let endMs = 0;
      for (const [at, cel] of cels.entries()) {
        const next = at + 1 < cels.length ? rowCount++ : 0;
        endMs += cel.durationMs;
        rows.push({ cel, row, timing: [endMs, next, periodMs] });
        row = next;
      }
    }),
  );
  rows.sort((a, b) => b.cel.height - a.cel.height);

  const pack = (scale: number, stretch = 1): Sheet => {
    const table = new Float32Array(rowCount * ROW);
    const image = document.createElement('canvas');
    let left = GAP;
    let top = GAP;
    let right = 1;
    let bottom = 1;
    for (const { cel, row, timing } of rows) {
      // Rounding up means that tiles can overlap by a pixel but never leave a gap.
      const [width, height] = [cel.width, cel.height].map((side) => Math.ceil((side * scale) / stretch - 1e-3) || 1);
      if (left + width + GAP > MAX_SIDE) [left, top] = [GAP, bottom];
      const anchor = [Math.round(width * cel.anchor.x), Math.round(height * cel.anchor.y)];
      table.set([left, top, width, height, ...anchor, 0, 0, ...timing], row * ROW);
      left += width + GAP;
      right = Math.max(right, left);
      bottom = Math.max(bottom, top + height + GAP);
    }
    if (Math.max(right, bottom) > MAX_SIDE) return pack(scale, stretch * 1.25);
    image.width = right;
    image.height = bottom;
    const context = image.getContext('2d') as CanvasRenderingContext2D;
    context.imageSmoothingEnabled = !isPixelated;
    context.imageSmoothingQuality = 'high';
    for (const { cel, row } of rows) {
      const [x, y, width, height] = table.subarray(row * ROW);
      context.setTransform(width / cel.width, 0, 0, height / cel.height, x, y);
      cel.paint(context);
    }
    const sheet = { image, table, scale, stretch, isAnimated: rowCount > kinds };
    image.oncontextrestored = () => (sheet.scale = 0);
    return sheet;
  };
  return pack;
}
