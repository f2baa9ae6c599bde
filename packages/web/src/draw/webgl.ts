import type { App } from '../app/app.ts';
import type { Batch, Renderer, SpriteColumns } from './batch.ts';
import { FRAGMENT_SHADER, vertexShader, WIDTH_BITS } from './shaders.ts';
import type { Sheet } from './sheet.ts';

type Data = Float32Array | Uint8Array | Uint32Array;

interface Texture {
  readonly handle: WebGLTexture;
  /** Its texture unit, as a constant for `activeTexture`. */
  readonly unit: number;
  rows: number;
}

/** What the GPU holds for one batch, and what it was made from. */
interface Held {
  readonly program: WebGLProgram;
  readonly uniforms: (WebGLUniformLocation | null)[];
  readonly textures: Record<string, Texture>;
  readonly columns: SpriteColumns;
  order?: Uint32Array;
  sheet?: Sheet;
  /** Whether the textures of the places and of the previous places have changed roles. */
  isSwapped?: boolean;
}

const WIDTH = 1 << WIDTH_BITS;

/** Draws each batch in one call, from its columns uploaded as they are. Every call counts in a light frame, so nothing is set twice. */
export function createWebgl(gl: WebGL2RenderingContext, app: App, background: number): Renderer {
  const { canvas, TEXTURE_2D, ELEMENT_ARRAY_BUFFER } = gl;
  const helds = new Map<Batch, Held>();
  /** How many quads the index buffer has. Indexed quads are much faster than instancing in software and on small GPUs. */
  let quads = 0;
  /** Whose program and textures are bound. */
  let current: Held | undefined;
  /** The size that the viewport is set for. */
  let viewSize: App['size'] | undefined;
  let resume: (() => void) | undefined;

  const { signal } = app;
  const wait = (event?: Event): void => {
    event?.preventDefault();
    resume ??= app.wait();
  };
  if (gl.isContextLost()) wait();
  canvas.addEventListener('webglcontextlost', wait, { signal });
  canvas.addEventListener(
    'webglcontextrestored',
    () => {
      helds.clear();
      quads = 0;
      viewSize = undefined;
      resume?.();
      resume = undefined;
    },
    { signal },
  );

  const bind = ({ unit, handle }: Texture): void => {
    gl.activeTexture(unit);
    gl.bindTexture(TEXTURE_2D, handle);
  };

  /** Uploads the first texels of `data` to a bound texture. */
  const upload = (texture: Texture, data: Data, texels: number, channels = 1): void => {
    const isFloat = data instanceof Float32Array;
    const isByte = data instanceof Uint8Array;
    const format = channels > 1 ? gl.RGBA : isFloat ? gl.RED : gl.RED_INTEGER;
    const type = isFloat ? gl.FLOAT : isByte ? gl.UNSIGNED_BYTE : gl.UNSIGNED_INT;
    // Whole rows take one call, so the last is filled out where the data reaches that far.
    const rows = Math.min(texels < WIDTH ? 0 : texels + WIDTH - 1, data.length / channels) >> WIDTH_BITS;
    const done = rows * WIDTH;
    gl.activeTexture(texture.unit);
    if (texture.rows <= rows) {
      const storage = channels > 1 ? gl.RGBA32F : isFloat ? gl.R32F : isByte ? gl.R8UI : gl.R32UI;
      texture.rows = rows + 1 + (rows >> 2);
      gl.texImage2D(TEXTURE_2D, 0, storage, WIDTH, texture.rows, 0, format, type, null);
    }
    if (rows) gl.texSubImage2D(TEXTURE_2D, 0, 0, 0, WIDTH, rows, format, type, data, 0);
    if (texels > done) gl.texSubImage2D(TEXTURE_2D, 0, 0, rows, texels - done, 1, format, type, data, done * channels);
  };

  /** Makes a batch's program and textures, in place of any that it had. */
  const hold = ({ columns, order }: Batch, { table, isAnimated }: Sheet, old?: Held): Held => {
    const sources = { table, order, ...columns };
    const program = gl.createProgram();
    for (const [at, text] of [
      FRAGMENT_SHADER,
      vertexShader(sources, isAnimated, app.simulation.game.tickRate),
    ].entries()) {
      const shader = gl.createShader(at ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER) as WebGLShader;
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost())
      throw new Error(`WebGL: ${gl.getProgramInfoLog(program)}`);
    gl.deleteProgram(old?.program ?? null);
    for (const name in old?.textures) gl.deleteTexture(old.textures[name].handle);
    gl.useProgram(program);
    const locate = (name: string): WebGLUniformLocation | null => gl.getUniformLocation(program, name);
    const textures: Held['textures'] = {};
    for (const [at, name] of ['image', ...Object.keys(sources)].entries()) {
      textures[name] = { handle: gl.createTexture(), unit: gl.TEXTURE0 + at, rows: 0 };
      bind(textures[name]);
      gl.uniform1i(locate(name), at);
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
        gl.texParameteri(TEXTURE_2D, filter, at ? gl.NEAREST : gl.LINEAR);
    }
    return { program, uniforms: ['uView', 'uFrame'].map(locate), textures, columns };
  };

  const growIndexes = (count: number): void => {
    if (!quads) {
      gl.bindBuffer(ELEMENT_ARRAY_BUFFER, gl.createBuffer());
      gl.enable(gl.BLEND);
      gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    }
    quads = count + (count >> 2);
    const indexes = new Uint32Array(quads * 6);
    for (let at = 0; at < indexes.length; at++) indexes[at] = ((at / 6) << 2) + ((0x321210 >> ((at % 6) * 4)) & 3);
    gl.bufferData(ELEMENT_ARRAY_BUFFER, indexes, gl.STATIC_DRAW);
  };

  const uploadColumns = (held: Held, end: number, hasStepped: boolean): void => {
    const { textures, columns } = held;
    // After one step the GPU already has the previous places, so the new ones overwrite the older pair.
    held.isSwapped = hasStepped && !held.isSwapped;
    for (const name in columns) {
      if (hasStepped && (name === 'previousX' || name === 'previousY')) continue;
      const other = held.isSwapped && (name === 'x' ? textures.previousX : name === 'y' && textures.previousY);
      upload(other || textures[name], columns[name as 'x'], end);
    }
  };

  return {
    clear(size) {
      if (viewSize !== size) {
        viewSize = size;
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        gl.clearColor((background >> 16) / 255, ((background >> 8) & 255) / 255, (background & 255) / 255, 1);
      }
      gl.clear(gl.COLOR_BUFFER_BIT);
    },
    draw(batch, sheet, { scale, offsetX, offsetY, width, height, alpha, ticks }) {
      let { change } = batch;
      let held = helds.get(batch);
      if (held?.columns !== batch.columns) {
        // A lost context ignores every other call, but gives null for a shader.
        if (gl.isContextLost()) return;
        held = hold(batch, sheet, held);
        helds.set(batch, held);
        change = 'anything';
      }
      const { textures } = held;
      if (held !== current) {
        current = held;
        gl.useProgram(held.program);
        for (const name in textures) bind(textures[name]);
      }
      if (held.sheet !== sheet) {
        held.sheet = sheet;
        upload(textures.table, sheet.table, sheet.table.length / 4, 4);
        bind(textures.image);
        gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
        gl.texImage2D(TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, sheet.image);
        gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
      }
      if (held.order !== batch.order) {
        held.order = batch.order;
        upload(textures.order, batch.order, batch.order.length);
      }
      if (change !== 'nothing') uploadColumns(held, batch.end, change === 'stepped');
      if (batch.count > quads) growIndexes(batch.count);
      gl.uniform4f(held.uniforms[0], offsetX, offsetY, scale, sheet.stretch);
      gl.uniform4f(held.uniforms[1], width, height, held.isSwapped ? 1 - alpha : alpha, ticks);
      gl.drawElements(gl.TRIANGLES, batch.count * 6, gl.UNSIGNED_INT, 0);
    },
  };
}
