import type { Batch, PlaneOptions, SpriteColumns } from './batch.ts';
import { expectColor, WHITE, withAlpha } from './colors.ts';
import { expectBlend, looks } from './looks.ts';

/** How one painted sprite looks. */
export interface Look {
  /** Clockwise. */
  readonly radians?: number;
  /** Sets both factors. */
  readonly scale?: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** Multiplies the picture: 0xRRGGBB. */
  readonly color?: number;
  /** From 0, which is invisible, to 1. */
  readonly alpha?: number;
  /** Another name for `alpha`. */
  readonly opacity?: number;
  /** How fully `flashColor` covers the picture, from 0 to 1. */
  readonly flash?: number;
  /** 0xRRGGBB. Default white. */
  readonly flashColor?: number;
  /** The tick at which its animation starts. */
  readonly startTick?: number;
}

/** Fills a batch one sprite at a time. Set `batch.count` to 0 to begin again. */
export interface Pen {
  readonly batch: Batch;
  put(kind: number, x: number, y: number, look?: Look): void;
}

type LookColumn = Exclude<keyof SpriteColumns, 'x' | 'y' | 'kind'>;

/** What a sprite without a look has in each column. */
const PLAIN: Record<LookColumn, number> = {
  radians: 0,
  scaleX: 1,
  scaleY: 1,
  tint: 0xffffffff,
  flash: 0,
  startTick: 0,
};
const FIRST_ROOM = 256;
/** A flash has this many strengths, since the Canvas2D renderer keeps a bitmap for each. */
const FLASH_STEPS = 15;

/** Gives a batch a column when a sprite first needs it. */
function addColumn(batch: Batch, name: LookColumn): void {
  const Column = name === 'radians' || name.startsWith('scale') ? Float32Array : Uint32Array;
  batch.columns = { ...batch.columns, [name]: new Column(batch.columns.x.length).fill(PLAIN[name]) };
}

function doubled<Columns extends object>(columns: Columns): Columns {
  const entries = Object.entries(columns).map(([name, values]) => {
    const longer = new values.constructor(values.length * 2);
    longer.set(values);
    return [name, longer];
  });
  return Object.fromEntries(entries);
}

/** Adds a sprite with no look but its tint, 0xRRGGBBAA, and gives its index. */
export function putSprite(batch: Batch, kind: number, x: number, y: number, tint = -1): number {
  const at = batch.count++;
  batch.end = batch.count;
  if (at === batch.columns.x.length) {
    batch.columns = doubled(batch.columns);
    batch.previous = doubled(batch.previous);
  }
  if (tint !== -1 && !batch.columns.tint) addColumn(batch, 'tint');
  const { columns, previous } = batch;
  // What had this index in the last frame is nearly always the same thing, so this tells whether it moves.
  if (previous.x && previous.y) {
    previous.x[at] = columns.x[at];
    previous.y[at] = columns.y[at];
  }
  columns.x[at] = x;
  columns.y[at] = y;
  (columns.kind as Uint32Array)[at] = kind;
  if (columns.tint) columns.tint[at] = tint;
  if (columns.radians) columns.radians[at] = 0;
  if (columns.scaleX) columns.scaleX[at] = 1;
  if (columns.scaleY) columns.scaleY[at] = 1;
  if (columns.flash) columns.flash[at] = 0;
  if (columns.startTick) columns.startTick[at] = 0;
  return at;
}

function setLook(batch: Batch, name: LookColumn, at: number, value: number): void {
  if (Number.isNaN(value)) throw new RangeError(`A look's ${name} is NaN.`);
  if (!batch.columns[name]) addColumn(batch, name);
  (batch.columns[name] as Float32Array)[at] = value;
}

/** Turns and stretches the sprite at an index. */
export function poseSprite(batch: Batch, at: number, radians: number, scaleX: number, scaleY: number): void {
  if (radians !== 0) setLook(batch, 'radians', at, radians);
  if (scaleX !== 1) setLook(batch, 'scaleX', at, scaleX);
  if (scaleY !== 1) setLook(batch, 'scaleY', at, scaleY);
}

function putWithLook(batch: Batch, kind: number, x: number, y: number, look: Look): void {
  const { radians = 0, scale = 1, color = WHITE, flash, flashColor = WHITE, startTick } = look;
  const at = putSprite(batch, kind, x, y, withAlpha(expectColor(color, 'color'), look.alpha ?? look.opacity ?? 1));
  poseSprite(batch, at, radians, look.scaleX ?? scale, look.scaleY ?? scale);
  if (startTick) setLook(batch, 'startTick', at, startTick);
  if (!flash) return;
  const cover = Math.round(flash * FLASH_STEPS) / FLASH_STEPS;
  setLook(batch, 'flash', at, withAlpha(expectColor(flashColor, 'flashColor'), cover));
}

/** Makes a pen. With `isStill`, its sprites keep to the world's pixels even when their places change, as tiles must. */
export function createPen({ blend, upright }: PlaneOptions = {}, isStill = false): Pen {
  const floats = (): Float32Array => new Float32Array(FIRST_ROOM);
  const batch: Batch = {
    columns: { x: floats(), y: floats(), kind: new Uint32Array(FIRST_ROOM) },
    previous: isStill ? {} : { x: floats(), y: floats() },
    count: 0,
    end: 0,
    change: isStill ? 'anything' : 'stepped',
    scale: 1,
    blend: expectBlend(blend),
    upright,
    looks,
  };
  return {
    batch,
    put(kind, x, y, look) {
      if (look) putWithLook(batch, kind, x, y, look);
      else putSprite(batch, kind, x, y);
    },
  };
}

/** Numbers a set of named art, and gives the function that finds a name's number. */
export function numberNames(art: object): (name: string | number) => number {
  const kinds: Record<string, number> = Object.fromEntries(Object.keys(art).map((name, kind) => [name, kind]));
  return (name) => {
    if (typeof kinds[name] === 'number') return kinds[name];
    throw new Error(`There is no art named "${name}". There is: ${Object.keys(art).join(', ')}.`);
  };
}
