// The GLSL of the WebGL renderer. Strings ship as they are written, so the comments stand between them.
import type { ArtSet } from './sheet.ts';

/** Arrays reach the GPU as textures of this width: item `i` is at `i % 2048, i / 2048`. */
export const TEXTURE_WIDTH = 2048;

/** What a batch's shaders are written for. */
export interface ShaderPlan {
  /** The name of the column in each layer of the `columns` texture, and `order` if the batch has one. */
  readonly layers: readonly string[];
  /** How many of the first layers are pairs: a column, then its previous values. */
  readonly pairedLayers: number;
  readonly kindsAreBytes: boolean;
  readonly tickRate: number;
  readonly art: ArtSet;
}

const HEAD = `#version 300 es
  precision highp float;
  precision highp int;
  #define FETCH(from, index, layer) texelFetch(from, ivec3((index) % ${TEXTURE_WIDTH}, (index) / ${TEXTURE_WIDTH}, layer), 0)
`;

/**
 * What the vertex shader hands to the fragment shader. `local` is the pixel's place in the picture, and `zoom` its
 * magnification. `cell` is the picture's left, top, width and height in the sheet; a width of -1 means a shape.
 */
const varyings = (way: 'in' | 'out'): string => `
  ${way} vec2 local;
  flat ${way} vec2 zoom;
  flat ${way} vec4 cell, tint, flash;
`;

/**
 * The vertex shader. It runs four times for each sprite, once for each corner, and fetches the sprite's values by id, so no
 * JavaScript runs per sprite. `drawBatch` in canvas.ts takes the same steps.
 */
export function vertexShader({ layers, pairedLayers, kindsAreBytes, tickRate, art }: ShaderPlan): string {
  /** The GLSL that reads a column's 32 bits for this sprite, if the batch has that column. */
  const bits = (name: string, index = 'id'): string | undefined => {
    const layer = layers.indexOf(name);
    if (layer >= 0) return `FETCH(columns, ${index}, ${layer}${layer < pairedLayers ? ' ^ int(swapped)' : ''}).r`;
  };
  const float = (name: string, otherwise: string): string =>
    bits(name) ? `uintBitsToFloat(${bits(name)})` : otherwise;
  const kind = kindsAreBytes ? `${bits('kind', 'id / 4')} >> id % 4 * 8 & 255u` : (bits('kind') ?? 0);

  return [
    HEAD,
    varyings('out'),
    `uniform highp usampler2DArray columns;
    uniform highp sampler2DArray table;`,
    // view: the offset of things that move, then that of things at rest, which is whole pixels.
    // worldScale, artScale, sheetScale: canvas pixels per world pixel, per pixel of the art, and per pixel of the sheet.
    // field: the canvas's size, then the cosine and sine of its turn.
    // lag: how far back towards the previous tick the picture is. ticks: the time that animations follow.
    // swapped: 1 if the paired layers have changed roles. upright: 1 if pictures do not turn with the field.
    `uniform vec4 settings[4];
    #define view settings[0]
    #define worldScale settings[1].x
    #define artScale settings[1].y
    #define sheetScale settings[1].z
    #define field settings[2]
    #define lag settings[3].x
    #define ticks settings[3].y
    #define swapped settings[3].z
    #define upright settings[3].w
    vec4 color(uint rgba) {
      return vec4(uvec4(rgba) >> uvec4(24, 16, 8, 0) & 255u) / 255.;
    }
    mat2 rotation(vec2 way) {
      return mat2(way, -way.y, way.x);
    }
    vec2 snap(vec2 pixels) {
      return floor(pixels + .53);
    }
    vec2 turnField(vec2 place) {
      vec2 middle = floor(field.xy / 2.);
      return middle + rotation(field.zw) * (place - middle);
    }
    void emit(vec2 place) {
      gl_Position = vec4((place / field.xy * 2. - 1.) * vec2(1, -1), 0, 1);
    }`,
    art.shapes?.glsl.vertex(),
    `void main() {
      vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
      int id = int(${bits('order', 'gl_VertexID / 4') ?? 'gl_VertexID / 4'});
      int kind = int(${kind});
      tint = color(${bits('tint') ?? '~0u'});
      flash = color(${bits('flash') ?? '0u'});`,
    // Interpolate the pose. A turn goes the short way round, and a flip happens at once.
    ` vec2 place = vec2(${float('x', '')}, ${float('y', '')});
      vec2 lastPlace = vec2(${float('last x', 'place.x')}, ${float('last y', 'place.y')});
      place = (place + (lastPlace - place) * lag) * worldScale + mix(view.xy, view.zw, equal(place, lastPlace));
      float radians = ${float('radians', '0.')};
      float swing = ${float('last radians', 'radians')} - radians;
      radians += (swing - 6.2831853 * round(swing / 6.2831853)) * lag;
      mat2 turn = rotation(upright > 0. ? vec2(1, 0) : field.zw) * rotation(vec2(cos(radians), sin(radians)));
      vec2 scale = vec2(${float('scaleX', '1.')}, ${float('scaleY', '1.')});
      vec2 lastScale = vec2(${float('last scaleX', 'scale.x')}, ${float('last scaleY', 'scale.y')});
      scale += (abs(lastScale) * (step(0., scale) * 2. - 1.) - scale) * lag;
      int row = kind * 3;`,
    // Walk from the animation's first frame to the one that shows now.
    art.isAnimated &&
      `vec4 timing = FETCH(table, row + 2, 0);
      float ms = mod(max(ticks - float(${bits('startTick') ?? 0}), 0.) * 1e3 / float(${tickRate}) + .01, timing.z);
      while (timing.y > 0. && ms >= timing.x) {
        row = int(timing.y) * 3;
        timing = FETCH(table, row + 2, 0);
      }`,
    'cell = FETCH(table, row, 0);',
    art.shapes && 'if (placeShape(kind, corner, place, turn, scale)) return;',
    // Put the anchor on a whole pixel, and the corner around it. Half a pixel more leaves room for a smooth edge.
    ` place = turnField(snap(place));
      if (upright > 0.) place = snap(place);
      scale *= sheetScale;
      zoom = abs(scale);
      local = corner * cell.zw + (corner - .5) * min(cell.z, ${art.pixelated ? '0.' : '1.'}) / max(zoom, 1e-6);
      emit(place + turn * ((local - FETCH(table, row + 1, 0).xy) * scale));
    }`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** The fragment shader. Colours are premultiplied by their opacity throughout. */
export function fragmentShader({ art: { shapes, pixelated } }: ShaderPlan): string {
  return [
    HEAD,
    varyings('in'),
    shapes?.glsl.fragment(),
    // `covered` is how much of this pixel lies inside the picture's rectangle.
    `uniform sampler2D image;
    out vec4 pixel;
    vec4 picture() {
      vec2 covered = ${pixelated ? 'vec2(1)' : 'min(local * zoom + .5, 1.) + min((cell.zw - local) * zoom + .5, 1.) - 1.'};
      vec2 texel = cell.xy + clamp(local, vec2(.5), cell.zw - .5);
      return textureLod(image, texel / vec2(textureSize(image, 0)), 0.) * max(covered.x, 0.) * max(covered.y, 0.);
    }
    void main() {
      pixel = ${shapes ? 'cell.z < 0. ? shape() : ' : ''}picture();
      pixel.rgb = mix(pixel.rgb * tint.rgb, flash.rgb * pixel.a, flash.a);
      pixel *= tint.a;
    }`,
  ].join('\n');
}
