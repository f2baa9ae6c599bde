import type { App } from '../app/app.ts';
import type { Batch, Renderer, SpriteColumns } from './batch.ts';
import { FRAGMENT_SHADER, vertexShader, WIDTH_BITS } from './shaders.ts';
import type { Sheet } from './sheet.ts';

type Data = Float32Array | Uint8Array | Uint32Array;

interface Texture {
  readonly handle: WebGLTexture;
  rows: number;
}

/** What the GPU holds for one batch, and what it was made from. */
interface Held {
  readonly textures: Record<string, Texture>;
  program?: WebGLProgram;
  uniforms?: (WebGLUniformLocation | null)[];
  columns?: SpriteColumns;
  order?: Uint32Array;
  sheet?: Sheet;
}

const WIDTH = 1 << WIDTH_BITS;

/** Draws each batch in one call, from its columns uploaded as they are. */
export function createWebgl(gl: WebGL2RenderingContext, app: App): Renderer {
  const { canvas, TEXTURE_2D, ELEMENT_ARRAY_BUFFER } = gl;
  const helds = new Map<Batch, Held>();
  /** How many quads the index buffer has. Indexed quads are much faster than instancing in software and on small GPUs. */
  let quads = 0;
  /** Whose program and textures are bound. */
  let current: Held | undefined;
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
      resume?.();
      resume = undefined;
    },
    { signal },
  );

  const bind = ({ textures }: Held, name: string, unit: number): Texture => {
    const isNew = !textures[name];
    textures[name] ??= { handle: gl.createTexture(), rows: 0 };
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(TEXTURE_2D, textures[name].handle);
    if (isNew) {
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
        gl.texParameteri(TEXTURE_2D, filter, unit ? gl.NEAREST : gl.LINEAR);
      }
    }
    return textures[name];
  };

  /** Uploads the first texels of `data` to the bound texture. */
  const upload = (texture: Texture, data: Data, texels: number, channels = 1): void => {
    const isFloat = data instanceof Float32Array;
    const isByte = data instanceof Uint8Array;
    const format = channels > 1 ? gl.RGBA : isFloat ? gl.RED : gl.RED_INTEGER;
    const type = isFloat ? gl.FLOAT : isByte ? gl.UNSIGNED_BYTE : gl.UNSIGNED_INT;
    const rows = texels >> WIDTH_BITS;
    if (texture.rows <= rows) {
      const storage = channels > 1 ? gl.RGBA32F : isFloat ? gl.R32F : isByte ? gl.R8UI : gl.R32UI;
      texture.rows = rows + 1 + (rows >> 2);
      gl.texImage2D(TEXTURE_2D, 0, storage, WIDTH, texture.rows, 0, format, type, null);
    }
    if (rows) gl.texSubImage2D(TEXTURE_2D, 0, 0, 0, WIDTH, rows, format, type, data, 0);
    gl.texSubImage2D(TEXTURE_2D, 0, 0, rows, texels % WIDTH, 1, format, type, data, rows * WIDTH * channels);
  };

  const link = (held: Held, sources: Record<string, Data>, isAnimated: boolean): void => {
    const program = gl.createProgram();
    const texts = [FRAGMENT_SHADER, vertexShader(sources, isAnimated)];
    for (const [at, text] of texts.entries()) {
      const shader = gl.createShader(at ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER) as WebGLShader;
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost())
      throw new Error(`WebGL: ${gl.getProgramInfoLog(program)}`);
    gl.deleteProgram(held.program ?? null);
    gl.useProgram(program);
    for (const [at, name] of Object.keys(sources).entries()) gl.uniform1i(gl.getUniformLocation(program, name), at + 1);
    held.program = program;
    held.uniforms = ['uView', 'uTime', 'uSize'].map((name) => gl.getUniformLocation(program, name));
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

  /** Binds a batch's program and textures, and uploads what has changed. */
  const prepare = (held: Held, batch: Batch, sheet: Sheet): void => {
    const { columns, order, count } = batch;
    const { textures } = held;
    const sources: Record<string, Data> = { table: sheet.table, order, ...columns };
    const change = held.columns === columns ? batch.change : 'anything';
    if (held.columns !== columns) link(held, sources, sheet.isAnimated);
    if (count > quads) growIndexes(count);
    gl.useProgram(held.program as WebGLProgram);

    bind(held, 'image', 0);
    if (held.sheet !== sheet) {
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.texImage2D(TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, sheet.image);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    }
    // The GPU already has last tick's places, so they need no second upload.
    const isSwapped = change === 'stepped' && held.order === order;
    if (isSwapped) {
      Object.assign(textures, {
        x: textures.previousX,
        y: textures.previousY,
        previousX: textures.x,
        previousY: textures.y,
      });
    }
    let unit = 0;
    for (const name in sources) {
      const texture = bind(held, name, ++unit);
      const data = sources[name];
      if (data === sheet.table) {
        if (held.sheet !== sheet) upload(texture, data, data.length / 4, 4);
      } else if (data === order) {
        if (held.order !== order) upload(texture, data, data.length);
      } else if (change !== 'nothing' && !(isSwapped && name.startsWith('previous'))) upload(texture, data, batch.end);
    }
    helds.set(batch, Object.assign(held, { columns, order, sheet }));
    current = held;
  };

  return {
    clear(color) {
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
      gl.clearColor((color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
    },
    draw(batch, sheet, { scale, offsetX, offsetY, alpha, ticks, tickMs }) {
      if (gl.isContextLost()) return;
      const held = helds.get(batch) ?? { textures: {} };
      const isReady = held === current && held.sheet === sheet && held.order === batch.order;
      if (!isReady || batch.change !== 'nothing') prepare(held, batch, sheet);
      const [view, time, size] = held.uniforms ?? [];
      gl.uniform4f(view, offsetX, offsetY, scale, sheet.stretch);
      gl.uniform4f(time, alpha, ticks, tickMs, 0);
      gl.uniform2f(size, canvas.width, canvas.height);
      gl.drawElements(gl.TRIANGLES, batch.count * 6, gl.UNSIGNED_INT, 0);
    },
  };
}
