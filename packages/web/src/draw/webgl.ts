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
  /** The colour and size that clearing is set up for. */
  let cleared = '';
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
      cleared = '';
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
    const isNew = held.columns !== columns;
    const change = isNew ? 'anything' : batch.change;
    const isUnbound = isNew || held !== current;
    if (isNew) link(held, { table: sheet.table, order, ...columns }, sheet.isAnimated);
    if (count > quads) growIndexes(count);
    if (isUnbound) gl.useProgram(held.program as WebGLProgram);

    const update = (
      name: string,
      unit: number,
      data: Data,
      isStale: boolean,
      texels: number,
      channels?: number,
    ): void => {
      if (isStale) upload(bind(held, name, unit), data, texels, channels);
      else if (isUnbound || (change === 'stepped' && unit > 2)) bind(held, name, unit);
    };
    if (isUnbound || held.sheet !== sheet) bind(held, 'image', 0);
    if (held.sheet !== sheet) {
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.texImage2D(TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, sheet.image);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    }
    update('table', 1, sheet.table, held.sheet !== sheet, sheet.table.length / 4, 4);
    update('order', 2, order, held.order !== order, order.length);
    // The GPU already has last tick's places, so they need no second upload.
    if (change === 'stepped') {
      const { x, y, previousX, previousY } = textures;
      Object.assign(textures, { x: previousX, y: previousY, previousX: x, previousY: y });
    }
    let unit = 2;
    for (const name in columns) {
      const isStale = change === 'anything' || (change === 'stepped' && name !== 'previousX' && name !== 'previousY');
      update(name, ++unit, columns[name as 'x'], isStale, batch.end);
    }
    held.columns = columns;
    held.order = order;
    held.sheet = sheet;
    current = held;
  };

  return {
    clear(color, { width, height }) {
      // Every call counts in a light frame, so nothing is set twice.
      const wanted = `${color} ${width} ${height}`;
      if (wanted !== cleared) {
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        gl.clearColor((color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255, 1);
      }
      cleared = wanted;
      gl.clear(gl.COLOR_BUFFER_BIT);
    },
    draw(batch, sheet, { scale, offsetX, offsetY, width, height, alpha, ticks, tickMs }) {
      if (gl.isContextLost()) return;
      if (!helds.has(batch)) helds.set(batch, { textures: {} });
      const held = helds.get(batch) as Held;
      const isReady = held === current && held.sheet === sheet && held.order === batch.order;
      if (!isReady || batch.change !== 'nothing') prepare(held, batch, sheet);
      const uniforms = held.uniforms as WebGLUniformLocation[];
      gl.uniform4f(uniforms[0], offsetX, offsetY, scale, sheet.stretch);
      gl.uniform4f(uniforms[1], alpha, ticks, tickMs, 0);
      gl.uniform2f(uniforms[2], width, height);
      gl.drawElements(gl.TRIANGLES, batch.count * 6, gl.UNSIGNED_INT, 0);
    },
  };
}
