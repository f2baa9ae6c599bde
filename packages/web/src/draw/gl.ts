// The plumbing of WebGL: programs, and textures that hold arrays.
import { TEXTURE_WIDTH } from './shaders.ts';

export type Gl = WebGL2RenderingContext;

/** Compiles and links two shaders. Throws with the compiler's message. Call it only while the context is not lost. */
export function createProgram(gl: Gl, vertexSource: string, fragmentSource: string): WebGLProgram {
  const program = gl.createProgram();
  const shaders = [vertexSource, fragmentSource].map((source, at) => {
    const shader = gl.createShader(at ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
    return shader;
  });
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return program;
  const log = shaders.map((shader) => gl.getShaderInfoLog(shader)).join('') || gl.getProgramInfoLog(program);
  throw new Error(`A shader does not compile. ${log}`);
}

export interface Texture {
  readonly handle: WebGLTexture;
  readonly target: number;
  /** The number of its texture unit. */
  readonly unit: number;
  /** For a texture that holds arrays: how many rows each layer has. */
  rows: number;
}

export function bind(gl: Gl, { unit, target, handle }: Texture): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(target, handle);
}

/** Makes a texture, and leaves it bound to its unit. By default it is one that holds arrays. */
export function createTexture(gl: Gl, unit: number, target: number = gl.TEXTURE_2D_ARRAY, isSmooth?: boolean): Texture {
  const texture = { handle: gl.createTexture(), target, unit, rows: 0 };
  bind(gl, texture);
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, isSmooth ? gl.LINEAR : gl.NEAREST);
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, isSmooth ? gl.LINEAR : gl.NEAREST);
  return texture;
}

/** Makes a bound texture the active one, and gives each layer room for some texels. True means that it grew, and lost what it held. */
export function reserve(gl: Gl, texture: Texture, texels: number, layers: number, holdsFloats?: boolean): boolean {
  gl.activeTexture(gl.TEXTURE0 + texture.unit);
  if (texture.rows * TEXTURE_WIDTH >= texels) return false;
  texture.rows = Math.ceil((texels * 1.25) / TEXTURE_WIDTH);
  const storage = holdsFloats ? gl.RGBA32F : gl.R32UI;
  const format = holdsFloats ? gl.RGBA : gl.RED_INTEGER;
  const type = holdsFloats ? gl.FLOAT : gl.UNSIGNED_INT;
  gl.texImage3D(gl.TEXTURE_2D_ARRAY, 0, storage, TEXTURE_WIDTH, texture.rows, layers, 0, format, type, null);
  return true;
}

/** Uploads the first texels of an array to a layer of the active texture. A texel is one integer, or four floats. */
export function upload(gl: Gl, layer: number, data: Uint32Array | Float32Array, texels: number): void {
  const holdsFloats = data instanceof Float32Array;
  const perTexel = holdsFloats ? 4 : 1;
  const format = holdsFloats ? gl.RGBA : gl.RED_INTEGER;
  const type = holdsFloats ? gl.FLOAT : gl.UNSIGNED_INT;
  // Whole rows take one call, so the last is filled out where the array reaches that far.
  const wanted = texels < TEXTURE_WIDTH ? 0 : Math.ceil(texels / TEXTURE_WIDTH);
  const rows = Math.min(wanted, Math.floor(data.length / perTexel / TEXTURE_WIDTH));
  const done = rows * TEXTURE_WIDTH;
  if (rows) gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, 0, layer, TEXTURE_WIDTH, rows, 1, format, type, data, 0);
  if (texels > done)
    gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, rows, layer, texels - done, 1, 1, format, type, data, done * perTexel);
}

/** Replaces what a bound texture holds with the first floats of an array. */
export function uploadFloats(gl: Gl, texture: Texture, data: Float32Array, length: number): void {
  reserve(gl, texture, length / 4, 1, true);
  upload(gl, 0, data, length / 4);
}
