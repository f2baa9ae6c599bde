import type { AnyTypes, Point, Types } from '@skitter/engine';
import type { App, Frame } from '../app/app.ts';
import type { Art, loadImage } from './art.ts';
import type { Sheet } from './sheet.ts';

/** Sprites as typed arrays that share an index. A look that no sprite uses is left out, and costs nothing. */
export interface SpriteColumns {
  x: Float32Array;
  y: Float32Array;
  previousX?: Float32Array;
  previousY?: Float32Array;
  kind?: Uint8Array | Uint32Array;
  angle?: Float32Array;
  scaleX?: Float32Array;
  scaleY?: Float32Array;
  /** 0xRRGGBBAA. */
  tint?: Uint32Array;
  startTick?: Uint32Array;
}

/** What happened to a batch's columns since it was last drawn. After `stepped`, last frame's places are the previous ones. */
type Change = 'nothing' | 'stepped' | 'anything';

/** The one description of what to draw, which both renderers take. A plane updates its batch in place. */
export interface Batch {
  /** Replaced by a new object when a column is added or moved. */
  columns: SpriteColumns;
  /** The indexes to draw, bottom first. Replaced when they change. */
  order: Uint32Array;
  /** How many of `order` to draw. */
  count: number;
  /** One more than the highest of those indexes. */
  end: number;
  change: Change;
  /** If given, places are measured from this point of the world, which is itself put on a whole pixel. */
  origin?: Point;
  /** Magnifies every picture. */
  scale: number;
}

/** How the world lies on the canvas in one frame: pixel = place * scale + offset, rounded. */
export interface Projection {
  readonly scale: number;
  readonly offsetX: number;
  readonly offsetY: number;
  /** The canvas's size. */
  readonly width: number;
  readonly height: number;
  readonly alpha: number;
  /** Game time in ticks. */
  readonly ticks: number;
}

/** One plane of a stage: its art, indexed by kind, and what to draw with it. It is called once per mount. */
export type Plane<T extends Types = AnyTypes> = (
  app: App<T>,
  imageAt?: typeof loadImage,
) => {
  readonly art: readonly Art[];
  batch(frame: Frame<T>, projection: Projection): Batch;
};

export interface Renderer {
  /** Begins a frame. `size` is the canvas's, and is the same object until that changes. */
  clear(size: App['size']): void;
  draw(batch: Batch, sheet: Sheet, projection: Projection): void;
}
