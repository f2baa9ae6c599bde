import type { Point } from '@skitter/engine';
import type { Cel, Figure, Placing } from '../art.ts';
import { expectLength } from '../colors.ts';
import type { ArtSet } from '../sheet.ts';
import {
  addBox,
  addLine,
  addPath,
  expectPoints,
  type LineStyle,
  type RectStyle,
  type ShapeStyle,
  type Shapes,
  shapesOf,
} from './store.ts';

const ORIGIN = { x: 0, y: 0 };

/** Makes a shape a lasting part of a plane's art. */
function keep(art: ArtSet, { durationMs }: Placing, add: (shapes: Shapes) => number): Cel {
  const shapes = shapesOf(art);
  const shape = add(shapes);
  shapes.artLength = shapes.length;
  const [x, y, halfWidth, halfHeight] = shapes.data.subarray(shape * 4);
  const [width, height] = [2 * halfWidth, 2 * halfHeight];
  return { shape, width, height, durationMs, anchor: { x: 0.5 - (x / width || 0), y: 0.5 - (y / height || 0) } };
}

/**
 * A rectangle as art, sharp at any size. `radius` rounds its corners.
 * @example
 * sprites({ [Piece.paddle]: rect({ width: 60, height: 12, radius: 6, color: 0xffffff }) })
 */
export function rect(given: { readonly width: number; readonly height: number } & RectStyle & Placing): Figure {
  const { width, height, radius = 0 } = given;
  expectLength(width, "A rect's width");
  expectLength(height, "A rect's height");
  expectLength(radius, "A rect's radius");
  return {
    ...given,
    load(art) {
      return keep(art, this, (shapes) => addBox(shapes, width, height, radius, given, this.anchor));
    },
  };
}

/**
 * A circle as art, sharp at any size.
 * @example
 * sprites({ [Piece.ball]: circle({ radius: 8, color: 0xff5544, outline: 0x000000 }) })
 */
export function circle(given: { readonly radius: number } & ShapeStyle & Placing): Figure {
  const side = 2 * expectLength(given.radius, "A circle's radius");
  return rect({ ...given, width: side, height: side });
}

/**
 * A polygon as art. Its points are measured from the entity's position, and it need not be convex.
 * @example
 * polygon({ points: [{ x: 12, y: 0 }, { x: -8, y: 8 }, { x: -8, y: -8 }], outline: 0xffffff })
 */
export function polygon(
  given: { readonly points: readonly Point[]; readonly durationMs?: number } & ShapeStyle,
): Figure {
  expectPoints(given.points, 3, 'A polygon');
  return { load: (art) => keep(art, given, (shapes) => addPath(shapes, given.points, ORIGIN, given)) };
}

/**
 * A line as art: through `points`, measured from the entity's position, or `length` long and level, with its middle there.
 * @example
 * sprites({ [Piece.laser]: line({ length: 24, width: 3, color: 0x66ffff }) })
 */
export function line(
  given: ({ readonly points: readonly Point[] } | { readonly length: number }) &
    LineStyle &
    Pick<Placing, 'durationMs'>,
): Figure {
  const points =
    'points' in given
      ? given.points
      : [-0.5, 0.5].map((end) => ({ x: end * expectLength(given.length, "A line's length"), y: 0 }));
  expectPoints(points, 2, 'A line');
  return { load: (art) => keep(art, given, (shapes) => addLine(shapes, points, ORIGIN, given)) };
}
