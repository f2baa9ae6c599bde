import type { AnyTypes, Types } from '@skitter/engine';
import type { App, Frame } from '../app/app.ts';
import type { Plane } from './batch.ts';
import { bind, createProgram, createTexture, type Texture } from './gl.ts';
import { createPen } from './pen.ts';

/** Values for a shader's own uniforms, by name: a number for a `float`, and a list for a `vec2`, `vec3` or `vec4`. */
export type Uniforms = Readonly<Record<string, number | readonly number[]>>;

/** One triangle that covers the canvas. */
const VERTEX = `#version 300 es
  void main() {
    gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1);
  }`;

/** Surrounds an author's code. `#line` makes the compiler's messages count lines as the author does. */
const fragmentOf = (source: string): string => `#version 300 es
  precision highp float;
  uniform sampler2D stageImage;
  uniform vec2 resolution;
  uniform float seconds;
  out vec4 stagePixel;
  vec4 colorAt(vec2 uv) {
    return texture(stageImage, vec2(uv.x, 1. - uv.y));
  }
  vec4 effect(vec2 uv);
  void main() {
    stagePixel = effect(vec2(gl_FragCoord.x, resolution.y - gl_FragCoord.y) / resolution);
  }
  #line 1
${source}`;

/** What the GPU holds for one shader. */
interface Pass {
  readonly program: WebGLProgram;
  /** A copy of what has been drawn so far. */
  readonly texture: Texture;
  readonly format: number;
  readonly locations: Map<string, WebGLUniformLocation | null>;
  width?: number;
  height?: number;
}

function createPass(gl: WebGL2RenderingContext, source: string): Pass {
  const program = createProgram(gl, VERTEX, fragmentOf(source));
  const texture = createTexture(gl, 0, gl.TEXTURE_2D, true);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
  return { program, texture, format: gl.getContextAttributes()?.alpha ? gl.RGBA : gl.RGB, locations: new Map() };
}

function setUniform(
  gl: WebGL2RenderingContext,
  pass: Pass,
  source: string,
  name: string,
  value: Uniforms[string],
): void {
  const values = [value].flat();
  if (values.length < 1 || values.length > 4 || !values.every(Number.isFinite)) {
    throw new RangeError(`The uniform "${name}" must be one to four numbers, not ${value}.`);
  }
  const isNew = !pass.locations.has(name);
  if (isNew) pass.locations.set(name, gl.getUniformLocation(pass.program, name));
  const location = pass.locations.get(name) ?? null;
  // The compiler drops a uniform that is declared but not used, which is no mistake.
  if (isNew && !location && !fragmentOf(source).split(/\W+/).includes(name)) {
    throw new Error(`The shader has no uniform named "${name}".`);
  }
  gl[`uniform${values.length as 1 | 2 | 3 | 4}fv`](location, values);
  if (isNew && gl.getError() === gl.INVALID_OPERATION) {
    throw new TypeError(
      `The shader must declare "${name}" as a ${values.length > 1 ? `vec${values.length}` : 'float'}.`,
    );
  }
}

function drawPass(gl: WebGL2RenderingContext, pass: Pass, source: string, uniforms: Uniforms): void {
  const { drawingBufferWidth: width, drawingBufferHeight: height, TEXTURE_2D } = gl;
  gl.useProgram(pass.program);
  bind(gl, pass.texture);
  if (pass.width !== width || pass.height !== height) {
    Object.assign(pass, { width, height });
    gl.texImage2D(TEXTURE_2D, 0, pass.format, width, height, 0, pass.format, gl.UNSIGNED_BYTE, null);
  }
  gl.copyTexSubImage2D(TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
  for (const [name, value] of Object.entries({ ...uniforms, resolution: [width, height] })) {
    setUniform(gl, pass, source, name, value);
  }
  gl.blendFunc(gl.ONE, gl.ZERO);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}

/**
 * The plane that runs your fragment shader over all that the planes before it have drawn. The Canvas2D renderer skips it,
 * so a game must be playable without it.
 *
 * The source is GLSL ES 3.00 that defines `vec4 effect(vec2 uv)`, where `uv` runs from 0, 0 (top left) to 1, 1. It can use
 * `colorAt(uv)`, `resolution` in pixels, game time in `seconds`, and uniforms of its own.
 * @example
 * shader('vec4 effect(vec2 uv) { return vec4(1. - colorAt(uv).rgb, 1); }')
 */
export function shader<T extends Types = AnyTypes>(
  source: string,
  uniforms?: NoInfer<(frame: Frame<T>, app: App<T>) => Uniforms>,
): Plane<T> {
  if (!/\bvec4\s+effect\s*\(/.test(source)) throw new Error('A shader must define the function vec4 effect(vec2 uv).');
  return (app) => {
    const { batch } = createPen();
    let pass: Pass | undefined;
    const draw = (gl: WebGL2RenderingContext, frame: Frame<T>): void => {
      if (gl.isContextLost()) return;
      if (!pass) {
        pass = createPass(gl, source);
        gl.canvas.addEventListener('webglcontextlost', () => (pass = undefined), { once: true });
      }
      drawPass(gl, pass, source, { ...uniforms?.(frame, app), seconds: frame.seconds });
    };
    return {
      art: [],
      batch(frame, _projection, { webgl }) {
        webgl?.lend?.((gl) => draw(gl, frame));
        return batch;
      },
    };
  };
}
