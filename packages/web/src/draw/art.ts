import type { Point } from '@skitter/engine';
import type { ArtSet } from './sheet.ts';
import { sizeOf } from './size.ts';

/** What every picture may say about itself. */
export interface Placing {
  /** The point that lies on the position, from 0, 0 (top left) to 1, 1. Default: the middle. */
  readonly anchor?: Point;
  /** How long it shows in an animation. Default 100. */
  readonly durationMs?: number;
}

/** An SVG, PNG or other image, or a part of one. A frame from `loadAtlas` is one of these. */
export interface Picture extends Placing {
  readonly src: string;
  /** The size in world pixels. Default: the image's own, in proportion if only one is given. */
  readonly width?: number;
  readonly height?: number;
  /** The part of the image to use, in the image's own pixels. */
  readonly area?: Point & { readonly width: number; readonly height: number };
  /** For a frame whose clear edges were trimmed away: where the area lies in the untrimmed frame. */
  readonly offset?: Point;
  /** The size of that untrimmed frame, in the image's own pixels. Default: `width` and `height`. */
  readonly sourceSize?: { readonly width: number; readonly height: number };
  /** The area is stored a quarter turn clockwise. */
  readonly rotated?: boolean;
  /** The matrix a, b, c, d of a flip or quarter turn about the middle. */
  readonly matrix?: readonly [number, number, number, number];
  /** Pixels of this colour, 0xRRGGBB, are clear. */
  readonly colorKey?: number;
}

/**
 * A picture that you paint with Canvas2D. It is painted once for each zoom, not on every frame, so it is as sharp and as
 * cheap as any other art. What falls outside its size is cut off.
 * @example
 * const tick: Drawing = { width: 16, height: 16, paint: (context) => context.fill(new Path2D('M0 8l6 8L16 0 6 11z')) };
 */
export interface Drawing extends Placing {
  readonly width: number;
  readonly height: number;
  /** Paints from 0, 0 to `width`, `height`. */
  paint(context: CanvasRenderingContext2D): void;
}

/** A picture that brings its own code, as `circle` and `nineSlice` make. A game that has none downloads none. */
export interface Figure extends Placing {
  readonly width?: number;
  readonly height?: number;
  load(art: ArtSet): Cel | Promise<Cel>;
}

/** Any one picture. */
export type Still = string | Picture | Drawing | Figure;

/** Pictures that show in turn. An animation from `loadAtlas` or `spriteSheet` is one of these. */
export interface Flipbook {
  readonly frames: readonly Still[];
  /** False stays on the last frame. */
  readonly loop?: boolean;
}

/** An image's URL, a picture, a shape or an animation. */
export type Art = Still | Flipbook;

/** A picture that has loaded. */
export interface Cel extends Placing {
  readonly width: number;
  readonly height: number;
  /** Paints it from 0, 0 to its width and height, on a sheet with `density` pixels to each of its own. */
  paint?(context: CanvasRenderingContext2D, density: number): void;
  /** A shape is not painted on the sheet: this is its index among its plane's shapes. */
  readonly shape?: number;
}

export const MIDDLE: Point = { x: 0.5, y: 0.5 };

export const loadExtras = (): Promise<typeof import('./art-extras.ts')> => import('./art-extras.ts');

export async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = new Image();
  try {
    const response = await fetch(src);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const type = response.headers.get('content-type');
    // A blob takes a trip to another process, which is most of the time that a small SVG takes to load.
    image.src = type?.includes('svg') ? withSize(await response.text()) : URL.createObjectURL(await response.blob());
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error(`not an image (${type})`));
    });
    return image;
  } catch (cause) {
    throw new Error(`Cannot load ${src.slice(0, 200)}: ${(cause as Error).message}.`, { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Browsers disagree about the size of an SVG that has none, or one in percent. Its viewBox settles it. Gives a URL. */
function withSize(text: string): string {
  const svg = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement as Element as SVGSVGElement;
  const sides = ['width', 'height'] as const;
  const box = svg.viewBox?.baseVal;
  if (box?.width && !sides.every((side) => /^[^%]+$/.test(svg.getAttribute(side) ?? ''))) {
    for (const side of sides) svg.setAttribute(side, `${box[side]}`);
    text = new XMLSerializer().serializeToString(svg);
  }
  return `data:image/svg+xml,${encodeURIComponent(text)}`;
}

async function loadPicture(picture: Picture, art: ArtSet): Promise<Cel> {
  const loading = art.imageAt(picture.src);
  if (picture.area || picture.matrix || picture.offset || picture.rotated || picture.colorKey !== undefined) {
    const [extras, whole] = await Promise.all([loadExtras(), loading]);
    return extras.cutOut(picture, whole);
  }
  const image = await loading;
  const { width, height } = sizeOf(picture, image.width, image.height);
  return { ...picture, width, height, paint: (context) => context.drawImage(image, 0, 0, width, height) };
}

export async function loadCel(given: Still, art: ArtSet): Promise<Cel> {
  const still = typeof given === 'string' ? { src: given } : given;
  const cel = await ('load' in still ? still.load(art) : 'paint' in still ? still : loadPicture(still, art));
  if (cel.width >= 0 && cel.height >= 0 && cel.width + cel.height < Infinity) return cel;
  const name = (still as Picture).src?.slice(0, 200) ?? 'a drawing';
  throw new RangeError(`Cannot draw ${name} with a width of ${cel.width} and a height of ${cel.height}.`);
}
