// The GLSL that draws plain sprites. Features add their own in its slots. Strings ship as they are written, so the
// comments stand between them.
import type { Batch } from './batch.ts';
import type { ArtSet } from './sheet.ts';

/** Arrays reach the GPU as textures of this width: item `i` is at `i % 2048, i / 2048`. */
export const TEXTURE_WIDTH = 2048;

/** Gives the GLSL that reads a column's 32 bits for this sprite or at another index, if the batch has that column. */
export type ColumnReader = (name: string, index?: string) => string | undefined;

/** The GLSL that a feature adds to the two shaders. */
export interface ShaderSlots {
  /** Declarations before the vertex shader's `main`. */
  readonly vertex?: string;
  /** Statements that may change the sprite's `turn`, `scale`, `anchor` and `row`. */
  readonly pose?: string;
  /** Statements that may place the corner themselves, and return. `cell` is known by then. */
  readonly place?: string;
  /** Declarations before the fragment shader's `main`. */
  readonly fragment?: string;
  /** Goes before the expression that reads the picture, as in `isShape ? shape() :`. */
  readonly source?: string;
  /** Statements that may change `pixel`, which is premultiplied by its opacity. */
  readonly finish?: string;
}

const HEAD = `#version 300 es
  precision highp float;
  precision highp int;
  #define FETCH(from, index, layer) texelFetch(from, ivec3((index) % ${TEXTURE_WIDTH}, (index) / ${TEXTURE_WIDTH}, layer), 0)`;

/** The GLSL that reads a column of floats, or else `otherwise`. */
export const floatOf = (read: ColumnReader, name: string, otherwise?: string): string | undefined =>
  read(name) ? `uintBitsToFloat(${read(name)})` : otherwise;

/**
 * Writes a batch's vertex shader and fragment shader. The vertex shader runs four times for each sprite, once for each corner,
 * and fetches the sprite's values by id, so no JavaScript runs per sprite. `drawBatch` in canvas.ts takes the same steps.
 *
 * It hands three things to the fragment shader. `local` is the pixel's place in the picture, and `zoom` its magnification.
 * `cell` is the picture's left, top, width and height in the sheet.
 */
export function writeShaders(
  { columns }: Batch,
  { pixelated }: ArtSet,
  read: ColumnReader,
  features: readonly (ShaderSlots | undefined)[],
): [vertex: string, fragment: string] {
  const slot = (name: keyof ShaderSlots): string => features.map((feature) => feature?.[name]).join('');
  const kind = columns.kind instanceof Uint8Array ? `${read('kind', 'id / 4')} >> id % 4 * 8 & 255u` : read('kind');

  // view: the offset of things that move, then that of things at rest, which is whole pixels.
  // field: the canvas's size, then the cosine and sine of its turn.
  // worldScale, sheetScale: canvas pixels per world pixel, and per pixel of the sheet.
  // lag: how far back towards the previous tick the picture is.
  // swapped: 1 if the paired layers have changed roles.
  // The last row of the settings is for features: canvas pixels per pixel of the art, and the time in ticks.
  const declarations = `${HEAD}
  out vec2 local;
  flat out vec2 zoom;
  flat out vec4 cell;
  uniform highp usampler2DArray columns;
  uniform highp sampler2DArray table;
  uniform vec4 settings[4];
  #define view settings[0]
  #define field settings[1]
  #define worldScale settings[2].x
  #define sheetScale settings[2].y
  #define lag settings[2].z
  #define swapped settings[2].w
  mat2 rotation(vec2 way) {
    return mat2(way, -way.y, way.x);
  }
  vec2 snap(vec2 place) {
    return floor(place + .53);
  }
  vec2 turnField(vec2 place) {
    vec2 middle = floor(field.xy / 2.);
    return middle + rotation(field.zw) * (place - middle);
  }
  void emit(vec2 place) {
    gl_Position = vec4((place / field.xy * 2. - 1.) * vec2(1, -1), 0, 1);
  }`;

  // Interpolate the place, put the anchor on a whole pixel, and the corner around it. Half a pixel more leaves room for a
  // smooth edge.
  const vertex = `${declarations}${slot('vertex')}
  void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    int id = int(${read('order', 'gl_VertexID / 4') ?? 'gl_VertexID / 4'});
    int kind = int(${kind ?? 0});
    int row = kind * 3;
    vec2 place = vec2(${floatOf(read, 'x')}, ${floatOf(read, 'y')});
    vec2 lastPlace = vec2(${floatOf(read, 'last x', 'place.x')}, ${floatOf(read, 'last y', 'place.y')});
    place = (place + (lastPlace - place) * lag) * worldScale + mix(view.xy, view.zw, equal(place, lastPlace));
    vec2 anchor = turnField(snap(place));
    vec2 scale = vec2(1);
    mat2 turn = rotation(field.zw);${slot('pose')}
    cell = FETCH(table, row, 0);${slot('place')}
    scale *= sheetScale;
    zoom = abs(scale);
    local = corner * cell.zw + (corner - .5) * min(cell.z, ${pixelated ? '0.' : '1.'}) / max(zoom, 1e-6);
    emit(anchor + turn * ((local - FETCH(table, row + 1, 0).xy) * scale));
  }`;

  // `covered` is how much of this pixel lies inside the picture's rectangle.
  const fragment = `${HEAD}
  in vec2 local;
  flat in vec2 zoom;
  flat in vec4 cell;
  uniform sampler2D image;
  out vec4 pixel;${slot('fragment')}
  void main() {
    vec2 covered = ${pixelated ? 'vec2(1)' : 'min(local * zoom + .5, 1.) + min((cell.zw - local) * zoom + .5, 1.) - 1.'};
    vec2 texel = cell.xy + clamp(local, vec2(.5), cell.zw - .5);
    pixel = ${slot('source')}textureLod(image, texel / vec2(textureSize(image, 0)), 0.) * max(covered.x, 0.) * max(covered.y, 0.);${slot('finish')}
  }`;
  return [vertex, fragment];
}
