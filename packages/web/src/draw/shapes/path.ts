// Shapes for the Canvas2D renderer. layout.ts describes the records, and glsl.ts draws the same with WebGL.
import { cssColor, recoloring, WHITE } from '../colors.ts';
import { snap } from '../projection.ts';
import { HEADER_FLOATS, NO_FILL, type ShapePlacement } from './layout.ts';

function styleOf(rgb: number, { tint, flash }: ShapePlacement): string {
  if (tint >>> 8 === WHITE && !flash) return cssColor(rgb);
  const channels = recoloring(tint, flash).map(
    ({ factor, addend }, at) => ((rgb >> (16 - 8 * at)) & 255) * factor + addend,
  );
  return `rgb(${channels})`;
}

/** Adds a box around 0, 0 to the path, shrunk by `inset`. */
function traceBox(
  context: CanvasRenderingContext2D,
  halfX: number,
  halfY: number,
  radius: number,
  inset: number,
): void {
  const [x, y] = [halfX - inset, halfY - inset];
  if (x <= 0 || y <= 0) return;
  if (radius <= inset) context.rect(-x, -y, 2 * x, 2 * y);
  else context.roundRect(-x, -y, 2 * x, 2 * y, radius - inset);
}

function traceEdges(context: CanvasRenderingContext2D, data: Float32Array, start: number, edges: number): void {
  context.moveTo(data[start], data[start + 1]);
  for (let at = start; at < start + edges * 4; at += 4) context.lineTo(data[at + 2], data[at + 3]);
}

/** Draws the shape at an index. It leaves the context's transform and opacity changed. */
export function paintShape(
  context: CanvasRenderingContext2D,
  data: Float32Array,
  index: number,
  placement: ShapePlacement,
): void {
  const at = index * 4;
  const { zoomX, zoomY } = placement;
  const [radius, edges, fill] = [data[at + 4], data[at + 6], data[at + 8]];
  let [halfX, halfY, outlineWidth] = [data[at + 2], data[at + 3], data[at + 5]];
  const [turnCos, turnSin] = [Math.cos(placement.radians), Math.sin(placement.radians)];
  const cos = turnCos * data[at + 10] - turnSin * data[at + 11];
  const sin = turnSin * data[at + 10] + turnCos * data[at + 11];
  let x = placement.x + cos * data[at] * zoomX - sin * data[at + 1] * zoomY;
  let y = placement.y + sin * data[at] * zoomX + cos * data[at + 1] * zoomY;
  const reach = halfX * Math.abs(zoomX) + halfY * Math.abs(zoomY) + 1;
  const { width, height } = context.canvas;
  if (!zoomX || !zoomY || x < -reach || y < -reach || x > width + reach || y > height + reach) return;

  // A rectangle that lies square to the screen gets whole pixels, so that its edges are crisp.
  if (!edges && radius < Math.max(halfX, halfY) && Math.abs(cos * sin) < 1e-4) {
    const rounding = radius > 0 ? 0.5 : 0.999;
    const across = Math.max(1, Math.floor(2 * halfX * Math.abs(zoomX) + rounding));
    const down = Math.max(1, Math.floor(2 * halfY * Math.abs(zoomY) + rounding));
    const [reachX, reachY] = Math.abs(cos) > 0.5 ? [across / 2, down / 2] : [down / 2, across / 2];
    x = snap(x - reachX) + reachX;
    y = snap(y - reachY) + reachY;
    halfX = across / Math.abs(zoomX) / 2;
    halfY = down / Math.abs(zoomY) / 2;
    const least = Math.min(Math.abs(zoomX), Math.abs(zoomY));
    outlineWidth &&= Math.max(1, Math.round(outlineWidth * least)) / least;
  }
  const alpha = (data[at + 7] * (placement.tint & 255)) / 255;
  context.globalAlpha = alpha;
  context.setTransform(cos * zoomX, sin * zoomX, -sin * zoomY, cos * zoomY, x, y);
  context.beginPath();
  if (edges) traceEdges(context, data, at + HEADER_FLOATS, edges);
  if (fill !== NO_FILL) {
    // An opaque fill reaches under a box's outline, so that no seam shows.
    if (!edges) traceBox(context, halfX, halfY, radius, alpha < 1 ? outlineWidth : outlineWidth / 2);
    context.fillStyle = styleOf(fill, placement);
    context.fill();
  }
  if (!outlineWidth) return;
  const outline = styleOf(data[at + 9], placement);
  if (edges) {
    context.strokeStyle = outline;
    context.lineWidth = outlineWidth;
    context.lineCap = context.lineJoin = 'round';
    context.stroke();
  } else {
    context.fillStyle = outline;
    context.beginPath();
    traceBox(context, halfX, halfY, radius, 0);
    traceBox(context, halfX, halfY, radius, outlineWidth);
    context.fill('evenodd');
  }
}
