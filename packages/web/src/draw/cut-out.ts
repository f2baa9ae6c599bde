import type { Cel, Picture } from './art.ts';
import { sizeOf } from './size.ts';

type Area = NonNullable<Picture['area']>;

/** Copies an area of an image, with every pixel of one colour made clear. */
function withoutColor(image: HTMLImageElement, { x, y, width, height }: Area, color: number): OffscreenCanvas {
  const copy = new OffscreenCanvas(width, height);
  const context = copy.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, -x, -y);
  const pixels = context.getImageData(0, 0, width, height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === color) data[at + 3] = 0;
  }
  context.putImageData(pixels, 0, 0);
  return copy;
}

/** Gives the function that draws an area of an image at 0, 0, at its own size. */
async function isolate(
  image: HTMLImageElement,
  area: Area,
  colorKey?: number,
): Promise<(context: CanvasRenderingContext2D) => void> {
  const { x, y, width, height } = area;
  // An SVG stays one, so that it is sharp at any size.
  if (colorKey === undefined && image.src.startsWith('data:image/svg')) {
    return (context) => context.drawImage(image, x, y, width, height, 0, 0, width, height);
  }
  // Cutting a bitmap's area out first keeps its neighbours from bleeding in when it is scaled.
  const part =
    colorKey === undefined ? await createImageBitmap(image, x, y, width, height) : withoutColor(image, area, colorKey);
  return (context) => context.drawImage(part, 0, 0);
}

/** Adjusts a transform of quarter turns so that an area at 0, 0 covers whole pixels, and so has no blended edge. */
function coverWholePixels(context: CanvasRenderingContext2D, { width, height }: Area): void {
  const { a, b, c, d, e, f } = context.getTransform();
  const fit = (start: number, step: number, length: number): number =>
    (Math.round(start + step * length) - Math.round(start) || Math.sign(step)) / length;
  context.setTransform(
    fit(e, a, width),
    fit(f, b, width),
    fit(e, c, height),
    fit(f, d, height),
    Math.round(e),
    Math.round(f),
  );
}

/** The size that a picture asks for. An atlas frame comes with both sides, so one that is still the frame's own is not asked for. */
function askedSize({ width, height, sourceSize }: Picture): Pick<Picture, 'width' | 'height'> {
  if (height === sourceSize?.height) return { width };
  return width === sourceSize?.width ? { height } : { width, height };
}

/** Loads a picture that is a part of an image, or is trimmed, flipped, turned or colour-keyed, as atlases and maps make. */
export async function cutOut(picture: Picture, image: HTMLImageElement): Promise<Cel> {
  const { area = { x: 0, y: 0, width: image.width, height: image.height }, offset, rotated, matrix } = picture;
  if (!(area.width > 0 && area.height > 0 && Number.isFinite(area.x + area.y))) {
    const { x, y, width, height } = area;
    throw new RangeError(
      `Cannot cut an area of ${width} by ${height} at ${x}, ${y} from ${picture.src.slice(0, 200)}.`,
    );
  }
  const drawArea = await isolate(image, area, picture.colorKey);
  const upright = rotated ? { width: area.height, height: area.width } : area;
  const source = picture.sourceSize ?? (offset ? sizeOf(picture, upright.width, upright.height) : upright);
  const { width, height } = sizeOf(askedSize(picture), source.width, source.height);
  return {
    ...picture,
    width,
    height,
    paint(context) {
      const [wide, tall] = matrix?.[1] ? [height, width] : [width, height];
      if (matrix) {
        context.transform(...matrix, width / 2, height / 2);
        context.translate(wide / -2, tall / -2);
      }
      context.scale(wide / source.width, tall / source.height);
      if (offset) context.translate(offset.x, offset.y);
      if (rotated) context.transform(0, -1, 1, 0, 0, upright.height);
      coverWholePixels(context, area);
      drawArea(context);
    },
  };
}
