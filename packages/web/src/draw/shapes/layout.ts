/**
 * Shapes are not painted on a sheet. Each is a record in an array of floats, from which WebGL works out every pixel and
 * Canvas2D makes a path, so they are sharp at any size. A record is groups of four floats, and its index counts groups:
 *
 * 0. The middle of its box from its anchor, x and y; then half of the box's width and height.
 * 1. The radius of the corners, the outline's width, the number of edges, and the opacity.
 * 2. The fill's colour or {@link NO_FILL}, the outline's colour, and the cosine and sine of its own turn.
 * 3. And so on: each edge's start and end, from the middle. A shape without edges is its box, with round corners.
 */
export const HEADER_FLOATS = 12;

export const NO_FILL = -1;

/** A kind from this number up is not art: it is this number plus the index of a shape that lasts for one frame. */
export const FIRST_BRUSH_SHAPE = 0x100000;

/** Where and how the Canvas2D renderer wants a shape, in pixels of the canvas. */
export interface ShapePlacement {
  readonly x: number;
  readonly y: number;
  readonly radians: number;
  readonly zoomX: number;
  readonly zoomY: number;
  /** Both are 0xRRGGBBAA. */
  readonly tint: number;
  readonly flash: number;
}
