import { FRAMES } from '../../reference/looks.ts';
import { HEIGHT, WIDTH } from '../../reference/scene.ts';
import type { Contestant } from '../entrant.ts';
import { createFlock } from '../flock.ts';
import { PICTURES, SIDE } from '../sheet.ts';

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 2) in float kind;
out vec2 uv;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  uv = vec2((kind * ${FRAMES}. + corner.x) / ${PICTURES}., corner.y);
  vec2 place = (vec2(x, y) + (corner - .5) * ${SIDE}.) / vec2(${WIDTH}, ${HEIGHT});
  gl_Position = vec4(place.x * 2. - 1., 1. - place.y * 2., 0, 1);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision mediump float;
uniform sampler2D sheet;
in vec2 uv;
out vec4 color;
void main() { color = texture(sheet, uv); }`;

/** The limit with a GPU: one loop, two uploads and one draw call, with no engine and no interpolation. */
export const critters: Contestant = async (scene, sheet) => {
  const { x, y, kind, advance, locate } = createFlock(scene);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const settings = { alpha: false, antialias: false, depth: false };
  const gl = document.body.appendChild(canvas).getContext('webgl2', settings) as WebGL2RenderingContext;
  const program = gl.createProgram();
  for (const [at, text] of [VERTEX_SHADER, FRAGMENT_SHADER].entries()) {
    const shader = gl.createShader(at ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.viewport(0, 0, WIDTH, HEIGHT);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, sheet);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  const buffers = [x, y, kind].map((column, location) => {
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, column, gl.DYNAMIC_DRAW);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, 1, column === kind ? gl.UNSIGNED_BYTE : gl.FLOAT, false, 0, 0);
    gl.vertexAttribDivisor(location, 1);
    return buffer;
  });
  return {
    canvas,
    locate,
    frame() {
      advance();
      for (const [at, column] of [x, y].entries()) {
        gl.bindBuffer(gl.ARRAY_BUFFER, buffers[at]);
        gl.bufferSubData(gl.ARRAY_BUFFER, 0, column);
      }
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, scene.count);
    },
  };
};
