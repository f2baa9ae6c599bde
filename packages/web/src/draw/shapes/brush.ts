import type { Point } from '@skitter/engine';
import type { Batch } from '../batch.ts';
import { expectLength } from '../colors.ts';
import { putSprite } from '../pen.ts';
import type { Projection } from '../projection.ts';
import type { ArtSet } from '../sheet.ts';
import { FIRST_BRUSH_SHAPE } from './layout.ts';
import {
  addBox,
  addLine,
  addPath,
  DEFAULT_LINE_WIDTH,
  expectPoints,
  type LineStyle,
  type RectStyle,
  type ShapeStyle,
  shapesOf,
  turnShape,
} from './store.ts';

/** What a brush is drawing on in this frame. */
export interface Surface {
  readonly batch: Batch;
  art: ArtSet;
  projection: Projection;
}

export interface BarStyle {
  /** The full part, 0xRRGGBB. Default green. */
  readonly color?: number;
  /** The empty part and the frame, 0xRRGGBB. Default nearly black. */
  readonly background?: number;
  /** Rounds the corners. Default: half of the height. */
  readonly radius?: number;
  /** From 0, which is invisible, to 1. */
  readonly alpha?: number;
}

/** A brush's calls for shapes. Places and sizes are in world pixels, and a size that has shrunk below 0 draws nothing. */
export interface ShapeBrush {
  /** A rectangle with its middle at `x`, `y`, unless `anchor` says otherwise. */
  rect(x: number, y: number, width: number, height: number, style?: RectStyle & { readonly radians?: number }): void;
  circle(x: number, y: number, radius: number, style?: ShapeStyle): void;
  /** A line between two places. */
  line(fromX: number, fromY: number, toX: number, toY: number, style?: LineStyle): void;
  /** A line through some points. */
  line(points: readonly Point[], style?: LineStyle): void;
  /** A polygon, which need not be convex. */
  polygon(points: readonly Point[], style?: ShapeStyle): void;
  /** A bar with its middle at `x`, `y`, filled from the left by a share from 0 to 1. */
  bar(x: number, y: number, width: number, height: number, share: number, style?: BarStyle): void;
}

const NO_STYLE = {};

/** Forgets the shapes of the last frame. */
export function beginShapes({ shapes }: ArtSet): void {
  if (shapes) shapes.length = shapes.artLength;
}

/** Draws a shape whose points are places in the world. It turns with the field even where pictures stay upright. */
function putInWorld(surface: Surface, index: number, x: number, y: number, cos: number, sin: number): void {
  const { batch, art, projection: field } = surface;
  if (batch.upright)
    turnShape(shapesOf(art), index, field.cos * cos - field.sin * sin, field.sin * cos + field.cos * sin);
  else turnShape(shapesOf(art), index, cos, sin);
  putSprite(batch, FIRST_BRUSH_SHAPE + index, x, y);
}

/** A straight line is a thin box with round ends, so its quad is no larger than itself. */
function putSegment(surface: Surface, fromX: number, fromY: number, toX: number, toY: number, style: LineStyle): void {
  const width = expectLength(style.width ?? DEFAULT_LINE_WIDTH, "A line's width");
  const alongX = toX - fromX;
  const alongY = toY - fromY;
  const length = expectLength(Math.sqrt(alongX * alongX + alongY * alongY), "A line's length");
  const index = addBox(shapesOf(surface.art), length + width, width, width, style);
  putInWorld(
    surface,
    index,
    fromX + alongX / 2,
    fromY + alongY / 2,
    length ? alongX / length : 1,
    alongY / length || 0,
  );
}

export function createShapeBrush(surface: Surface): ShapeBrush {
  const { batch } = surface;
  const rect: ShapeBrush['rect'] = (x, y, width, height, style = NO_STYLE) => {
    if (width < 0 || height < 0) return;
    const { radius = 0, radians, anchor } = style;
    const shapes = shapesOf(surface.art);
    expectLength(width, "A rect's width");
    expectLength(height, "A rect's height");
    const index = addBox(shapes, width, height, expectLength(radius, "A rect's radius"), style, anchor);
    if (radians) turnShape(shapes, index, Math.cos(radians), Math.sin(radians));
    putSprite(batch, FIRST_BRUSH_SHAPE + index, x, y);
  };
  return {
    rect,
    circle(x, y, radius, style = NO_STYLE) {
      if (radius < 0) return;
      const side = 2 * expectLength(radius, "A circle's radius");
      putSprite(batch, FIRST_BRUSH_SHAPE + addBox(shapesOf(surface.art), side, side, radius, style), x, y);
    },
    line(first: number | readonly Point[], second?: number | LineStyle, toX?: number, toY?: number, style?: LineStyle) {
      if (typeof first === 'number') {
        return putSegment(surface, first, second as number, toX as number, toY as number, style ?? NO_STYLE);
      }
      expectPoints(first, 2, 'A line');
      const index = addLine(shapesOf(surface.art), first, first[0], (second as LineStyle) ?? NO_STYLE);
      putInWorld(surface, index, first[0].x, first[0].y, 1, 0);
    },
    polygon(points, style = NO_STYLE) {
      expectPoints(points, 3, 'A polygon');
      putInWorld(surface, addPath(shapesOf(surface.art), points, points[0], style), points[0].x, points[0].y, 1, 0);
    },
    bar(x, y, width, height, share, { color = 0x5fd068, background = 0x221c26, radius = height / 2, alpha } = {}) {
      if (Number.isNaN(share * 1)) throw new RangeError(`A bar's share must be from 0 to 1, not ${share}.`);
      rect(x, y, width, height, { color: background, radius, alpha });
      const frame = Math.min(width, height) / 6;
      const room = width - 2 * frame;
      if (share <= 0 || !room) return;
      // Both parts are drawn at one place, so that they stay together when the field turns.
      const full = room * Math.min(share, 1);
      const anchor = { x: room / 2 / full, y: 0.5 };
      rect(x, y, full, height - 2 * frame, { color, radius: Math.max(0, radius - frame), alpha, anchor });
    },
  };
}
