import { type Cel, type Figure, loadCel, type Placing } from './art.ts';

export interface NineSlice extends Placing {
  readonly src: string;
  /** How far the corners reach in from each side, in the image's own pixels. */
  readonly border:
    | number
    | { readonly left: number; readonly top: number; readonly right: number; readonly bottom: number };
  /** The size in world pixels. Default: the image's own. `brush.nineSlice` gives a size on each frame instead. */
  readonly width?: number;
  readonly height?: number;
  /** Magnifies the borders. Default 1. */
  readonly borderScale?: number;
}

/** A nine-slice that has loaded. */
export interface SlicedCel extends Cel {
  /** The same picture at another size. */
  resized(width: number, height: number): Cel;
}

/** The four cuts along a side. Borders that are too long for it shrink. */
function cutsOf(length: number, before: number, after: number): number[] {
  const shrink = Math.min(1, length / (before + after || 1));
  return [0, before * shrink, length - after * shrink, length];
}

/** Paints nine pieces, row by row, between cuts that are moved onto whole pixels so that no seam shows. */
function paintPieces(
  context: CanvasRenderingContext2D,
  pieces: (Cel | false)[],
  across: number[],
  down: number[],
): void {
  const { a, d, e, f } = context.getTransform();
  const xs = across.map((cut) => Math.round(e + cut * a));
  const ys = down.map((cut) => Math.round(f + cut * d));
  for (const [at, piece] of pieces.entries()) {
    const [column, row] = [at % 3, Math.floor(at / 3)];
    const [width, height] = [xs[column + 1] - xs[column], ys[row + 1] - ys[row]];
    if (!piece || !width || !height) continue;
    context.setTransform(width / piece.width, 0, 0, height / piece.height, xs[column], ys[row]);
    piece.paint?.(context, 1);
  }
}

/**
 * A picture whose corners keep their shape while its edges and middle stretch: for panels, buttons and platforms.
 * @example
 * sprites({ [Piece.ledge]: nineSlice({ src: ledge, border: 8, width: 200, height: 32 }) })
 */
export function nineSlice(given: NineSlice): Figure {
  const { src, border, borderScale = 1 } = given;
  const { left, top, right, bottom } =
    typeof border === 'object' ? border : { left: border, top: border, right: border, bottom: border };
  return {
    ...given,
    async load(art): Promise<SlicedCel> {
      const image = await art.imageAt(src);
      if (
        !(
          Math.min(left, top, right, bottom, borderScale) >= 0 &&
          left + right < image.width &&
          top + bottom < image.height
        )
      ) {
        const borders = `${left}, ${top}, ${right} and ${bottom}, scaled by ${borderScale},`;
        throw new RangeError(
          `Borders of ${borders} do not fit ${src.slice(0, 200)}, which is ${image.width} by ${image.height}.`,
        );
      }
      const xs = cutsOf(image.width, left, right);
      const ys = cutsOf(image.height, top, bottom);
      const areas = [0, 1, 2].flatMap((row) =>
        [0, 1, 2].map((at) => ({ x: xs[at], y: ys[row], width: xs[at + 1] - xs[at], height: ys[row + 1] - ys[row] })),
      );
      const pieces = await Promise.all(
        areas.map((area) => area.width * area.height > 0 && loadCel({ src, area }, art)),
      );
      const resized = (width: number, height: number): Cel => {
        const across = cutsOf(width, left * borderScale, right * borderScale);
        const down = cutsOf(height, top * borderScale, bottom * borderScale);
        const { anchor, durationMs } = this;
        return { width, height, anchor, durationMs, paint: (context) => paintPieces(context, pieces, across, down) };
      };
      const { width = image.width, height = image.height } = this;
      return { ...resized(width, height), resized };
    },
  };
}
