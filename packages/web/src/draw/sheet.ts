import { type Art, type Cel, type Flipbook, loadCel, loadExtras, type loadImage, MIDDLE, type Still } from './art.ts';
import type { Renderer } from './batch.ts';
import type { Shapes } from './shapes/store.ts';
import type { WebglFeature } from './webgl.ts';

/** Clear pixels between pictures, so that filtering never reaches a neighbour. */
export const GAP = 2;
/** Every value of `Kind` has a row of its own, so one without art never lands on another's frame. */
const KINDS = 256;
/** Numbers per row of {@link Sheet.table}. */
export const ROW = 12;

/** One picture, and its row in the sheet's table. */
export interface Entry {
  readonly cel: Cel;
  row: number;
  /** For a frame of an animation: when it ends in ms, the next frame's row or 0, and the animation's period in ms. */
  readonly timing?: readonly number[];
}

/** A plane's pictures, painted at the size at which they will be shown and packed into one image. */
export interface Sheet {
  readonly context: CanvasRenderingContext2D;
  /**
   * Row `k` is the first frame of kind `k`, and later frames follow the kinds. A row is three groups of four numbers:
   * left, top, width and height in the image; the anchor's x and y; and the entry's timing. A shape's row begins with
   * its index, and has a width of -1.
   */
  readonly table: Float32Array;
  /** The canvas pixels per world pixel that it was packed for. Setting it to 0 has the stage pack a new sheet. */
  scale: number;
  /** The image's pixels per world pixel: the same, unless the art did not fit at full size. */
  readonly density: number;
  /** Where the packed pictures end and any spare room begins. */
  readonly bottom: number;
}

/** All that one plane draws with. */
export interface ArtSet {
  readonly imageAt: typeof loadImage;
  readonly pixelated?: boolean;
  /** The stage's renderer, if that is WebGL. */
  readonly webgl: Renderer | null;
  /** The longest side that a sheet may have. */
  readonly maxSide: number;
  entries: Entry[];
  rowCount: number;
  /** What WebGL needs for this art, beyond plain sprites. */
  readonly features: Set<WebglFeature>;
  shapes?: Shapes;
  /** Room to leave in the sheet for pictures that are made during play, such as text. */
  spare?: { readonly width: number; readonly height: number; readonly rows: number };
  sheet?: Sheet;
}

/** Loads art, indexed by kind, into a set. */
export async function loadArt(set: ArtSet, arts: readonly Art[]): Promise<void> {
  set.rowCount = Math.max(arts.length, KINDS);
  await Promise.all(
    arts.map(async (art, kind) => {
      const { frames, loop } = art as Flipbook;
      if (!frames) return set.entries.push({ cel: await loadCel(art as Still, set), row: kind });
      const [extras, ...cels] = await Promise.all([loadExtras(), ...frames.map((still) => loadCel(still, set))]);
      extras.addFlipbook(set, kind, cels, loop);
    }),
  );
}

/** A length in the sheet's pixels. Rounding up means that tiles can overlap by a pixel but never leave a gap. */
export const pixelsOf = (length: number, density: number): number => Math.ceil(length * density - 1e-3) || 1;

/** Writes an entry's row, and paints its picture with its top left corner at a place in the sheet. */
export function paintEntry({ context, table, density }: Sheet, entry: Entry, left: number, top: number): void {
  const { cel, row, timing = [] } = entry;
  const { anchor = MIDDLE } = cel;
  const width = pixelsOf(cel.width, density);
  const height = pixelsOf(cel.height, density);
  const box = cel.paint ? [left, top, width, height] : [cel.shape as number, 0, -1, 0];
  table.set([...box, Math.round(width * anchor.x), Math.round(height * anchor.y), 0, 0, ...timing], row * ROW);
  context.save();
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
  context.beginPath();
  context.setTransform(width / cel.width, 0, 0, height / cel.height, left, top);
  cel.paint?.(context, density);
  context.restore();
}

/** Packs a set's pictures on shelves, tallest first. If they do not fit, it tries again with fewer pixels. */
export function packSheet(set: ArtSet, scale: number, density = scale): Sheet {
  const { entries, maxSide, spare } = set;
  let left = GAP;
  let top = GAP;
  let right = 1;
  let bottom = 1;
  entries.sort((a, b) => b.cel.height - a.cel.height);
  const corners = entries.map(({ cel }) => {
    if (!cel.paint) return [0, 0];
    const width = pixelsOf(cel.width, density) + GAP;
    if (left + width > maxSide) [left, top] = [GAP, bottom];
    left += width;
    right = Math.max(right, left);
    bottom = Math.max(bottom, top + pixelsOf(cel.height, density) + GAP);
    return [left - width, top];
  });
  if (Math.max(right, bottom) > maxSide) return packSheet(set, scale, density * 0.8);

  const image = document.createElement('canvas');
  image.width = Math.max(right, spare?.width ?? 0);
  image.height = Math.min(maxSide, bottom + (spare?.height ?? 0));
  const context = image.getContext('2d', { willReadFrequently: !!spare }) as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = !set.pixelated;
  context.imageSmoothingQuality = 'high';
  const table = new Float32Array((set.rowCount + (spare?.rows ?? 0)) * ROW);
  const sheet = { context, table, scale, density, bottom };
  for (const [at, [x, y]] of corners.entries()) paintEntry(sheet, entries[at], x, y);
  // A reset of the GPU wipes the image.
  image.oncontextrestored = () => (sheet.scale = 0);
  return sheet;
}

/** Gives a sheet's memory back at once, without waiting for the garbage collector. */
export function freeSheet({ sheet }: ArtSet): void {
  if (sheet) sheet.context.canvas.width = 0;
}
