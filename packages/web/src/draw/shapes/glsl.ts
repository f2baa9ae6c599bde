// What shapes add to the shaders. layout.ts describes the records, and path.ts draws the same with Canvas2D.
import type { ShaderSlots } from '../shaders.ts';
import { FIRST_BRUSH_SHAPE } from './layout.ts';

/** `box` is half of the width and height, the corners' radius and the outline's width. */
const shared = (way: 'in' | 'out'): string => `
  uniform highp sampler2DArray shapes;
  flat ${way} vec4 box, fillColor, outlineColor;
`;

/** Places a corner of a shape's quad, and says whether the sprite was a shape. `cell` becomes its first edge, their number, and -1. */
const vertex = (): string =>
  [
    shared('out'),
    `bool placeShape(int kind, vec2 corner, vec2 place, mat2 turn, vec2 scale) {
      bool isArt = kind < ${FIRST_BRUSH_SHAPE};
      if (isArt && cell.z >= 0.) return false;
      int index = isArt ? int(cell.x) : kind - ${FIRST_BRUSH_SHAPE};
      vec4 bounds = FETCH(shapes, index, 0), form = FETCH(shapes, index + 1, 0), paint = FETCH(shapes, index + 2, 0);
      cell = vec4(index + 3, form.z, -1, 0);
      box = vec4(bounds.zw, form.xy);
      fillColor = paint.x < 0. ? vec4(0) : color(uint(paint.x) << 8 | 255u) * form.w;
      outlineColor = color(uint(paint.y) << 8 | 255u) * form.w;
      float artScale = settings[3].x;
      scale *= isArt ? artScale : worldScale;
      zoom = max(abs(scale), 1e-9);
      turn *= rotation(paint.zw);
      vec2 middle = turnField(place) + turn * (bounds.xy * scale);`,
    // A rectangle that lies square to the screen gets whole pixels, so that its edges are crisp.
    ` if (form.z == 0. && form.x < max(box.x, box.y) && abs(turn[0].x * turn[0].y) < 1e-4) {
        vec2 pixels = max(floor(2. * box.xy * zoom + (form.x > 0. ? .5 : .999)), 1.);
        vec2 reach = round(abs(turn * pixels)) / 2.;
        middle = snap(middle - reach) + reach;
        box.xy = pixels / zoom / 2.;
        float least = min(zoom.x, zoom.y);
        if (box.w > 0.) box.w = max(floor(box.w * least + .5), 1.) / least;
      }
      local = (corner * 2. - 1.) * (box.xy + 1. / zoom);
      emit(middle + turn * (local * scale));
      return true;
    }`,
  ].join('\n');

/** Gives a shape's colour at this pixel, from the pixel's signed distance to the shape's edge: negative inside. */
const fragment = (): string =>
  [
    shared('in'),
    // How much of the pixel is inside an edge that lies `gap` away along `normal`, both in the shape's own units.
    `float coverage(float gap, vec2 normal) {
      return clamp(.5 - gap / length(normal / zoom), 0., 1.);
    }`,
    // A box with round corners, shrunk by `inset`. A sharp one is measured along each axis, which is exact at its corners.
    `float boxCoverage(float inset) {
      vec2 halves = box.xy - inset;
      float least = min(halves.x, halves.y);
      float radius = min(box.z - inset, least);
      vec2 beyond = abs(local) - halves + max(radius, 0.);
      float thinness = clamp(2. * least * max(zoom.x, zoom.y), 0., 1.);
      if (radius > 0. && beyond.x > 0. && beyond.y > 0.) return thinness * coverage(length(beyond) - radius, normalize(beyond));
      vec2 covered = clamp(.5 - (abs(local) - halves) * zoom, 0., 1.);
      return thinness * (radius > 0. ? min(covered.x, covered.y) : covered.x * covered.y);
    }`,
    // A polygon: find the nearest edge, and count how often the edges wind around the pixel.
    `vec2 polygonCoverage() {
      vec2 nearest = vec2(1e9);
      int winding = 0, side = 0;
      for (int index = int(cell.x); index < int(cell.x + cell.y); index++) {
        vec4 edge = FETCH(shapes, index, 0);
        vec2 along = edge.zw - edge.xy, from = local - edge.xy;
        vec2 away = from - along * clamp(dot(from, along) / max(dot(along, along), 1e-20), 0., 1.);
        bool isLeft = along.x * from.y > along.y * from.x, isBelowStart = local.y >= edge.y;
        if (dot(away, away) < dot(nearest, nearest)) {
          nearest = away;
          side = isLeft ? 1 : -1;
        }
        if (isBelowStart != (local.y >= edge.w) && isLeft == isBelowStart) winding += isLeft ? 1 : -1;
      }
      float gap = length(nearest);
      vec2 normal = gap > 1e-9 ? nearest / gap : vec2(1, 0);
      float outlined = coverage(gap - box.w / 2., normal) - coverage(gap + box.w / 2., normal);
      bool isFilledOnBothSides = winding != 0 && winding != side;
      return vec2(isFilledOnBothSides ? 1. : coverage(winding == 0 ? gap : -gap, normal), outlined);
    }`,
    // The outline lies over the fill. A box's is inside it, and an opaque fill reaches under it so that no seam shows.
    `vec4 shape() {
      vec2 covered = cell.y > 0.
        ? polygonCoverage()
        : vec2(boxCoverage(outlineColor.a * tint.a < 1. ? box.w : box.w / 2.), boxCoverage(0.) - boxCoverage(box.w));
      vec4 outline = outlineColor * covered.y;
      return outline + fillColor * covered.x * (1. - outline.a);
    }`,
  ].join('\n');

export const glsl = (): ShaderSlots => ({
  vertex: vertex(),
  place: 'if (placeShape(kind, corner, place, turn, scale)) return;',
  fragment: fragment(),
  source: 'cell.z < 0. ? shape() : ',
});
