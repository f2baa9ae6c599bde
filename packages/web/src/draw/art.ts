import type { Point } from '@skitter/engine';

/** An SVG, PNG or other image, or a part of one. A frame from `loadAtlas` is one of these. */
export interface Picture {
  readonly src: string;
  /** The size in world pixels. Default: the image's own, in proportion if only one is given. */
  readonly width?: number;
  readonly height?: number;
  /** The point that lies on the position, from 0, 0 (top left) to 1, 1. Default: the middle. */
  readonly anchor?: Point;
  /** The part of the image to use. */
  readonly area?: Point & { readonly width: number; readonly height: number };
  /** If given, the area keeps its own size and lies here inside `width` and `height`, instead of filling them. */
  readonly offset?: Point;
  /** The area is stored a quarter turn clockwise. */
  readonly rotated?: boolean;
  /** The matrix a, b, c, d of a flip or quarter turn about the middle. */
  readonly matrix?: readonly [number, number, number, number];
  /** How long it shows in an animation. Default 100. */
  readonly durationMs?: number;
}

/** Pictures that show in turn. An animation from `loadAtlas` is one of these. */
export interface Flipbook {
  readonly frames: readonly (string | Picture)[];
  /** False stays on the last frame. */
  readonly loop?: boolean;
}

/** An image's URL, a picture or an animation. */
export type Art = string | Picture | Flipbook;

/** A picture that has loaded. */
export interface Cel {
  readonly width: number;
  readonly height: number;
  readonly anchor: Point;
  readonly durationMs: number;
  /** Draws it from 0, 0 to its width and height. */
  paint(context: CanvasRenderingContext2D): void;
}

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

export async function loadCel(given: string | Picture, imageAt: typeof loadImage): Promise<Cel> {
  const picture = typeof given === 'string' ? { src: given } : given;
  const { area, rotated, offset, matrix, anchor = { x: 0.5, y: 0.5 }, durationMs = 100 } = picture;
  const whole = await imageAt(picture.src);
  // Cutting the area out first keeps its neighbours from bleeding in when it is scaled.
  const image = area ? await createImageBitmap(whole, area.x, area.y, area.width, area.height) : whole;
  const [ownWidth, ownHeight] = rotated ? [image.height, image.width] : [image.width, image.height];
  const { width = ((picture.height ?? ownHeight) * ownWidth) / ownHeight, height = (width * ownHeight) / ownWidth } =
    picture;
  return {
    width,
    height,
    anchor,
    durationMs,
    paint(context) {
      const [wide, tall] = matrix?.[1] ? [height, width] : [width, height];
      if (matrix) {
        context.transform(...matrix, width / 2, height / 2);
        context.translate(wide / -2, tall / -2);
      }
      if (offset) context.translate(offset.x, offset.y);
      else context.scale(wide / ownWidth, tall / ownHeight);
      if (rotated) context.transform(0, -1, 1, 0, 0, ownHeight);
      context.drawImage(image, 0, 0, image.width, image.height);
    },
  };
}
