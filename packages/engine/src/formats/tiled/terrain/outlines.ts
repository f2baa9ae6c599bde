import { cos, sin } from '../../../math/trigonometry.ts';
import { type Collider, SKIN } from '../../../physics/tiles/colliders.ts';
import type { Point } from '../../files/geometry.ts';
import { turn } from '../objects.ts';
import type { TiledObject } from '../types.ts';

/** A polygon, or a line of segments if it is not closed. */
export interface Outline {
  readonly points: readonly Point[];
  readonly isClosed: boolean;
  readonly oneWay: boolean;
}

const SEGMENTS_PER_CORNER = 4;

export const mapOutline = (outline: Outline, move: (point: Point) => Point): Outline => ({
  ...outline,
  points: outline.points.map(move),
});

/** Takes a point from an object's own coordinates to those of its map or tile. */
export function placeOn(object: TiledObject, point: Point): Point {
  const { x, y } = turn(point, object.rotationDegrees);
  return { x: object.x + x, y: object.y + y };
}

/** The outline of a rectangle, ellipse, capsule, polygon or polyline. Other objects have none. */
export function outlinesOf(object: TiledObject, oneWay: boolean): Outline[] {
  const points = pointsOf(object).map((point) => placeOn(object, point));
  return points.length > 0 ? [{ points, isClosed: object.shape !== 'polyline', oneWay }] : [];
}

function pointsOf(object: TiledObject): Point[] {
  if ('points' in object) return object.points;
  const { shape, width, height } = object;
  if (shape === 'rectangle') return roundedRectangle(width, height, 0, 0);
  if (shape === 'ellipse') return roundedRectangle(width, height, width / 2, height / 2);
  const radius = Math.min(width, height) / 2;
  return shape === 'capsule' ? roundedRectangle(width, height, radius, radius) : [];
}

/** Clockwise, from the bottom right corner. */
function roundedRectangle(width: number, height: number, radiusX: number, radiusY: number): Point[] {
  const segments = radiusX ? SEGMENTS_PER_CORNER : 0;
  return [0, 1, 2, 3].flatMap((corner) => {
    const centreX = corner === 0 || corner === 3 ? width - radiusX : radiusX;
    const centreY = corner < 2 ? height - radiusY : radiusY;
    return Array.from({ length: segments + 1 }, (_, step) => {
      const radians = ((step / SEGMENTS_PER_CORNER) * Math.PI) / 2;
      const { x, y } = turn({ x: step === segments ? 0 : cos(radians), y: sin(radians) }, corner * 90);
      return { x: centreX + x * radiusX, y: centreY + y * radiusY };
    });
  });
}

/** Cuts an outline into colliders. */
export function collidersOf({ points, isClosed, oneWay }: Outline): Collider[] {
  const segments = points.map((from, at): Segment => [from, points[(at + 1) % points.length]]);
  const pieces = isClosed ? slicePolygon(segments) : segments.slice(0, -1).map(thinPiece);
  return pieces.map((piece) => ({ ...piece, oneWay }));
}

type Segment = readonly [Point, Point];
type Piece = Omit<Collider, 'oneWay'>;

/** Trapezoidal decomposition: cuts upright at every corner. In each strip, the edges pair up as tops and bottoms. */
function slicePolygon(edges: Segment[]): Piece[] {
  const cuts = [...new Set(edges.map(([from]) => from.x))].sort((a, b) => a - b);
  return cuts.slice(1).flatMap((right, strip) => {
    const left = cuts[strip];
    const crossing = edges
      .filter(([a, b]) => Math.min(a.x, b.x) <= left && Math.max(a.x, b.x) >= right)
      .map((edge) => [yAt(edge, left), yAt(edge, right)])
      .sort((a, b) => a[0] + a[1] - (b[0] + b[1]));
    return Array.from({ length: crossing.length >> 1 }, (_, pair) => {
      const [[topLeft, topRight], [bottomLeft, bottomRight]] = crossing.slice(2 * pair);
      return { left, right, topLeft, topRight, bottomLeft, bottomRight };
    });
  });
}

const yAt = ([a, b]: Segment, x: number): number => (x === b.x ? b.y : a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x));

/** A segment of a line. An upright one gets a little width, since a collider needs some. */
function thinPiece([from, to]: Segment): Piece {
  const [a, b] = from.x < to.x ? [from, to] : [to, from];
  if (b.x - a.x >= SKIN)
    return { left: a.x, right: b.x, topLeft: a.y, topRight: b.y, bottomLeft: a.y, bottomRight: b.y };
  const [top, bottom] = [Math.min(a.y, b.y), Math.max(a.y, b.y)];
  return { left: a.x, right: a.x + SKIN, topLeft: top, topRight: top, bottomLeft: bottom, bottomRight: bottom };
}
