import type { Point } from '@skitter/engine';
import { expectColor, expectLength, WHITE } from '../colors.ts';
import { createTexture, uploadFloats } from '../gl.ts';
import { looks } from '../looks.ts';
import type { ArtSet } from '../sheet.ts';
import type { WebglFeature } from '../webgl.ts';
import { glsl } from './glsl.ts';
import { HEADER_FLOATS, NO_FILL } from './layout.ts';
import { paintShape } from './path.ts';

/** How a shape is filled and outlined. */
export interface ShapeStyle {
  /** The fill, 0xRRGGBB. Default white, or no fill if there is an outline. */
  readonly color?: number;
  /** The outline, 0xRRGGBB. It lies inside a circle or rectangle, and astride a polygon's edges. */
  readonly outline?: number;
  /** In world pixels. Default 2. */
  readonly outlineWidth?: number;
  /** From 0, which is invisible, to 1. */
  readonly alpha?: number;
}

export interface RectStyle extends ShapeStyle {
  /** Rounds the corners. */
  readonly radius?: number;
  /** The point that lies on the position, from 0, 0 (top left) to 1, 1. Default: the middle. */
  readonly anchor?: Point;
}

export interface LineStyle {
  /** 0xRRGGBB. Default white. */
  readonly color?: number;
  /** In world pixels. Default 2. The ends are round. */
  readonly width?: number;
  /** From 0, which is invisible, to 1. */
  readonly alpha?: number;
}

/** A plane's shapes, with the code that Canvas2D needs for them. layout.ts describes the records. */
export interface Shapes {
  data: Float32Array;
  /** How many floats are in use. */
  length: number;
  /** How many of those belong to the art. The brush's shapes follow, and last for one frame. */
  artLength: number;
  readonly paint: typeof paintShape;
}

export const DEFAULT_LINE_WIDTH = 2;
/** On the GPU, each pixel of a polygon looks at every edge. */
const MAX_POINTS = 1024;

/** The first texture unit that WebGL's own textures leave free. */
const SHAPES_UNIT = 3;

const webglShapes: WebglFeature = {
  glsl,
  beforeDraw(gl, _batch, art, { textures, program }) {
    if (!textures[SHAPES_UNIT]) {
      textures[SHAPES_UNIT] = createTexture(gl, SHAPES_UNIT);
      gl.uniform1i(gl.getUniformLocation(program, 'shapes'), SHAPES_UNIT);
    }
    const { data, length } = shapesOf(art);
    uploadFloats(gl, textures[SHAPES_UNIT], data, length);
  },
};

export function shapesOf(art: ArtSet): Shapes {
  if (!art.shapes) {
    art.shapes = { data: new Float32Array(1024), length: 0, artLength: 0, paint: paintShape };
    art.features.add(looks).add(webglShapes);
  }
  return art.shapes;
}

/** Begins a record with its style, and gives where it starts in the data. */
function begin(shapes: Shapes, edges: number, { color, outline, outlineWidth, alpha = 1 }: ShapeStyle): number {
  const at = shapes.length;
  shapes.length += HEADER_FLOATS + edges * 4;
  if (shapes.length > shapes.data.length) {
    const longer = new Float32Array(2 ** Math.ceil(Math.log2(shapes.length)));
    longer.set(shapes.data);
    shapes.data = longer;
  }
  const { data } = shapes;
  const hasOutline = outline !== undefined;
  data[at + 5] = hasOutline ? expectLength(outlineWidth ?? DEFAULT_LINE_WIDTH, 'outlineWidth') : 0;
  data[at + 6] = edges;
  data[at + 7] = alpha >= 1 ? 1 : alpha > 0 ? alpha : 0;
  data[at + 8] = color !== undefined ? expectColor(color, 'color') : hasOutline ? NO_FILL : WHITE;
  data[at + 9] = hasOutline ? expectColor(outline, 'outline') : 0;
  data[at + 10] = 1;
  data[at + 11] = 0;
  return at;
}

/** Adds a box with round corners, which is a circle if they are round enough, and gives its index. */
export function addBox(
  shapes: Shapes,
  width: number,
  height: number,
  radius: number,
  style: ShapeStyle,
  anchor?: Point,
): number {
  const at = begin(shapes, 0, style);
  const { data } = shapes;
  data[at] = anchor ? (0.5 - anchor.x) * width : 0;
  data[at + 1] = anchor ? (0.5 - anchor.y) * height : 0;
  data[at + 2] = width / 2;
  data[at + 3] = height / 2;
  data[at + 4] = Math.min(radius, width / 2, height / 2);
  if (!width || !height) data[at + 7] = 0;
  return at / 4;
}

/** Turns the shape at an index about its anchor. */
export function turnShape({ data }: Shapes, index: number, cos: number, sin: number): void {
  data[index * 4 + 10] = cos;
  data[index * 4 + 11] = sin;
}

/** Throws unless these are enough points for a shape, and not too many. */
export function expectPoints(points: readonly Point[], least: number, what: string): void {
  if (!(points?.length >= least && points.length <= MAX_POINTS)) {
    throw new RangeError(`${what} takes from ${least} to ${MAX_POINTS} points, not ${points?.length}.`);
  }
  for (let at = 0; at < points.length; at++) {
    const { x, y } = points[at];
    if (!Number.isFinite(x + y)) throw new RangeError(`${what} has a point at x: ${x}, y: ${y}.`);
  }
}

/** Adds a polygon, or with `isOpen` a line through its points, anchored at `origin`. Gives its index. */
export function addPath(
  shapes: Shapes,
  points: readonly Point[],
  origin: Point,
  style: ShapeStyle,
  isOpen = false,
): number {
  const edges = isOpen ? points.length - 1 : points.length;
  const at = begin(shapes, edges, style);
  const { data } = shapes;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  const middleX = (left + right) / 2;
  const middleY = (top + bottom) / 2;
  const outlineWidth = data[at + 5];
  data[at] = middleX - origin.x;
  data[at + 1] = middleY - origin.y;
  data[at + 2] = (right - left + outlineWidth) / 2;
  data[at + 3] = (bottom - top + outlineWidth) / 2;
  data[at + 4] = 0;
  for (let edge = 0, to = at + HEADER_FLOATS; edge < edges; edge++, to += 4) {
    const start = points[edge];
    const end = points[edge + 1 < points.length ? edge + 1 : 0];
    data[to] = start.x - middleX;
    data[to + 1] = start.y - middleY;
    data[to + 2] = end.x - middleX;
    data[to + 3] = end.y - middleY;
  }
  return at / 4;
}

/** Adds a line through some points, anchored at `origin`, and gives its index. */
export function addLine(shapes: Shapes, points: readonly Point[], origin: Point, style: LineStyle): number {
  const { color = WHITE, width = DEFAULT_LINE_WIDTH, alpha } = style;
  const outline = expectColor(color, 'color');
  return addPath(shapes, points, origin, { outline, outlineWidth: expectLength(width, "A line's width"), alpha }, true);
}
