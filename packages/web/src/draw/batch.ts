import type { AnyTypes, Point, Types } from '@skitter/engine';
import type { App, Frame, ListedIn } from '../app/app.ts';
import type { Art, loadImage } from './art.ts';
import type { Projection } from './projection.ts';
import type { ArtSet } from './sheet.ts';
import type { WebglFeature } from './webgl.ts';

export type { Projection };

/** The columns that are interpolated between two ticks. */
export interface Pose {
  x: Float32Array;
  y: Float32Array;
  radians?: Float32Array;
  scaleX?: Float32Array;
  scaleY?: Float32Array;
}

/** Sprites as typed arrays that share an index. A column that no sprite uses is left out, and costs nothing. */
export interface SpriteColumns extends Pose {
  /** Which art. */
  kind?: Uint8Array | Uint32Array;
  /** The colour that multiplies the picture, and its opacity: 0xRRGGBBAA. */
  tint?: Uint32Array;
  /** The colour that covers the picture, and how fully: 0xRRGGBBAA. */
  flash?: Uint32Array;
  startTick?: Uint32Array;
}

/** How a plane's colours combine with what lies behind it: `add` and `screen` lighten, and `multiply` darkens. */
export type Blend = 'normal' | 'add' | 'multiply' | 'screen';

/** What every kind of plane can be asked for. */
export interface PlaneOptions {
  /** Default `normal`. Use `add` for glow, and `multiply` for shadow. */
  readonly blend?: Blend;
  /** Keeps pictures upright on the screen while `camera.radians` turns the field. Their places still turn. */
  readonly upright?: boolean;
  /** How fast the plane scrolls with the camera: 1 as the world does, 0.5 far away, and 0 not at all. */
  readonly parallax?: number | Point;
}

/** The one description of what to draw, which both renderers take. A plane updates its batch in place. */
export interface Batch {
  /** Replaced by a new object when a column is added or moved, or `previous` is. */
  columns: SpriteColumns;
  /** The same sprites a moment ago. */
  previous: Partial<Pose>;
  /** Whether to draw between `previous` and `columns`. Otherwise `previous` only tells which sprites are moving. */
  isInterpolated?: boolean;
  /** The indexes to draw, bottom first; a new object whenever they change. Without it, they are 0, 1, 2 and so on. */
  order?: Uint32Array;
  /** How many sprites to draw. */
  count: number;
  /** One more than the highest index. */
  end: number;
  /** What happened to the columns since the last frame. After `stepped`, `previous` holds what the pose was then. */
  change: 'nothing' | 'stepped' | 'anything';
  /** Magnifies all the art. */
  scale: number;
  /** Moves every sprite by whole pixels of the canvas. */
  shift?: Point;
  /** Given how much the sheet is magnified, says how much to magnify it instead. Tiles overlap by this. */
  restretch?(stretch: number, projection: Projection): number;
  /** What WebGL needs for `blend`, `upright` and every column but `x`, `y`, `kind` and `startTick`. See looks.ts. */
  looks?: WebglFeature;
  blend?: Blend;
  upright?: boolean;
}

/** A plane that has started. */
export interface PlaneParts<T extends Types = AnyTypes> {
  /** Indexed by kind. */
  readonly art: readonly Art[];
  readonly parallax?: PlaneOptions['parallax'];
  /** Code that the plane is still downloading. It arrives side by side with the art. */
  readonly loading?: Promise<unknown>;
  /** Says what to draw in this frame. */
  batch(frame: Frame<T>, projection: Projection, art: ArtSet): Batch;
}

/** One thing that a stage draws, such as `sprites(...)`. It is called once per mount. */
export interface Plane<T extends Types = AnyTypes> extends ListedIn<'stage'> {
  (app: NoInfer<App<T>>, imageAt?: typeof loadImage): NoInfer<PlaneParts<T>> | Promise<NoInfer<PlaneParts<T>>>;
  /** Never present. See `viewOf` in `View`. */
  readonly planeOf?: (app: App<T>) => void;
}

export interface Renderer {
  /** Begins a frame. `size` is the canvas's, and is the same object until that changes. */
  clear(size: App['size']): void;
  /** Draws a batch with its art, whose sheet is magnified by `stretch`. */
  draw(batch: Batch, art: ArtSet, stretch: number, projection: Projection): void;
  /** Lends WebGL to `work`, which may change the program, the textures and the blend function. */
  lend?(work: (gl: WebGL2RenderingContext) => void): void;
}

/** For each app in which something has flashed, the function that brings a batch's `flash` column up to date. */
export const flashers = new WeakMap<App, (batch: Batch, frame: Frame) => void>();
