import type { App } from '../app/app.ts';
import type { Batch, Blend, Pose, Renderer, RendererSettings, SpriteColumns } from './batch.ts';
import { bind, createProgram, createTexture, reserve, type Texture, upload, uploadFloats } from './gl.ts';
import { snap } from './projection.ts';
import { fragmentShader, vertexShader } from './shaders.ts';
import type { ArtSet, Sheet } from './sheet.ts';

type Gl = WebGL2RenderingContext;

/** The textures of a batch, in the order of their units. */
const TEXTURES = ['image', 'table', 'shapes', 'columns'] as const;
/** The two triangles of a quad, by its corners. */
const QUAD = [0, 1, 2, 1, 2, 3];

/** What the GPU holds for one batch, and what that was made from. */
interface Uploaded {
  readonly program: WebGLProgram;
  readonly settings: WebGLUniformLocation | null;
  readonly textures: Record<(typeof TEXTURES)[number], Texture>;
  readonly columns: SpriteColumns;
  readonly shapes: ArtSet['shapes'];
  /** Each layer of the `columns` texture: a column's memory as 32-bit words, and how many sprites share a word. */
  readonly layers: { readonly words: Uint32Array; readonly perWord: number }[];
  readonly pairedLayers: number;
  /** 1 while the two layers of each pair have changed roles. */
  swapped: number;
  order?: Uint32Array;
  sheet?: Sheet;
  /** The number of the frame in which it was last drawn. */
  frame?: number;
}

/** What is set in the context. Every call counts in a light frame, so nothing is set twice. */
interface State {
  readonly batches: Map<Batch, Uploaded>;
  /** By the source of their two shaders. */
  readonly programs: Record<string, WebGLProgram>;
  /** How many quads the index buffer has. */
  quads: number;
  /** Whose program and textures are bound. */
  bound?: Uploaded;
  blend?: Blend;
  size?: App['size'];
}

const createState = (): State => ({ batches: new Map(), programs: {}, quads: 0 });

/** Makes the program and the empty textures for a batch. */
function prepare(gl: Gl, state: State, { columns, previous, order }: Batch, art: ArtSet, tickRate: number): Uploaded {
  // Not a plain object: once `x` is overwritten in one, V8 stops treating `world.columns(Position).x` as a constant, and
  // `movement` takes half as long again.
  const pairs = new Map<string, SpriteColumns[keyof SpriteColumns]>();
  for (const [name, values] of Object.entries(previous)) {
    if (values) pairs.set(name, columns[name as keyof Pose]).set(`last ${name}`, values);
  }
  const named = [...new Map([...pairs, ...Object.entries(columns)])].filter(([, values]) => values);
  const plan = {
    layers: [...named.map(([name]) => name), order ? 'order' : ''],
    pairedLayers: pairs.size,
    kindsAreBytes: columns.kind instanceof Uint8Array,
    tickRate,
    art,
  };
  const [vertex, fragment] = [vertexShader(plan), fragmentShader(plan)];
  state.programs[vertex + fragment] ??= createProgram(gl, vertex, fragment);
  const program = state.programs[vertex + fragment];
  gl.useProgram(program);
  const textures = {} as Uploaded['textures'];
  for (const [unit, name] of TEXTURES.entries()) {
    const isImage = name === 'image';
    const filter = isImage && !art.pixelated ? gl.LINEAR : gl.NEAREST;
    textures[name] = createTexture(gl, unit, isImage ? gl.TEXTURE_2D : gl.TEXTURE_2D_ARRAY, filter);
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
  }
  return {
    program,
    settings: gl.getUniformLocation(program, 'settings'),
    textures,
    columns,
    shapes: art.shapes,
    layers: named.map(([, values]) => ({
      words: new Uint32Array(values.buffer, values.byteOffset, values.byteLength / 4),
      perWord: 4 / values.BYTES_PER_ELEMENT,
    })),
    pairedLayers: plan.pairedLayers,
    swapped: 0,
  };
}

/** Uploads a new sheet, or the pictures that were added to the old one. */
function uploadSheet(gl: Gl, uploaded: Uploaded, sheet: Sheet): void {
  const { TEXTURE_2D, RGBA, UNSIGNED_BYTE } = gl;
  uploadFloats(gl, uploaded.textures.table, sheet.table, sheet.table.length);
  gl.activeTexture(gl.TEXTURE0);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  if (uploaded.sheet !== sheet) gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, sheet.context.canvas);
  for (const { left, top, pixels } of sheet.patches)
    gl.texSubImage2D(TEXTURE_2D, 0, left, top, RGBA, UNSIGNED_BYTE, pixels);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  uploaded.sheet = sheet;
}

/** Uploads the columns as they lie in memory, and the order of drawing if it is new. */
function uploadColumns(gl: Gl, uploaded: Uploaded, { order, count, end }: Batch, change: Batch['change']): void {
  const { textures, layers, pairedLayers } = uploaded;
  gl.activeTexture(gl.TEXTURE0 + textures.columns.unit);
  const hasGrown = reserve(gl, textures.columns, end, layers.length + 1);
  if (order && (hasGrown || order !== uploaded.order)) upload(gl, layers.length, order, count);
  uploaded.order = order;
  if (change === 'nothing' && !hasGrown) return;
  // After one step the GPU already has the previous pose. The new one overwrites the older, which halves the upload.
  const hasPrevious = change === 'stepped' && !hasGrown;
  uploaded.swapped = hasPrevious ? 1 - uploaded.swapped : 0;
  for (let layer = 0; layer < layers.length; layer++) {
    const isPaired = layer < pairedLayers;
    const isPreviousPose = isPaired && layer % 2 === 1;
    if (hasPrevious && isPreviousPose) continue;
    const { words, perWord } = layers[layer];
    upload(gl, isPaired ? layer ^ uploaded.swapped : layer, words, Math.ceil(end / perWord));
  }
}

/** Fills the index buffer. Indexed quads are much faster than instancing, in software and on small GPUs. */
function reserveQuads(gl: Gl, state: State, count: number): void {
  if (!state.quads) gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  state.quads = Math.ceil(count * 1.25);
  const indexes = new Uint32Array(state.quads * 6).map((_, at) => Math.floor(at / 6) * 4 + QUAD[at % 6]);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indexes, gl.STATIC_DRAW);
}

function setBlend(gl: Gl, blend: Blend): void {
  const behind = blend === 'add' ? gl.ONE : blend === 'screen' ? gl.ONE_MINUS_SRC_COLOR : gl.ONE_MINUS_SRC_ALPHA;
  gl.enable(gl.BLEND);
  gl.blendFunc(blend === 'multiply' ? gl.DST_COLOR : gl.ONE, behind);
}

/** Holds the game's clock while the context is lost, and calls `onRestored` when it is back, empty. */
function waitWhileLost(gl: Gl, app: App, onRestored: () => void): void {
  let resume = gl.isContextLost() ? app.wait() : undefined;
  const lost = (event: Event): void => {
    event.preventDefault();
    resume ??= app.wait();
  };
  const restored = (): void => {
    onRestored();
    resume?.();
    resume = undefined;
  };
  gl.canvas.addEventListener('webglcontextlost', lost, { signal: app.signal });
  gl.canvas.addEventListener('webglcontextrestored', restored, { signal: app.signal });
}

/** Draws each batch in one call. */
export function createWebgl(gl: Gl, app: App, { background }: RendererSettings): Renderer {
  let state = createState();
  let frame = 0;
  const settings = new Float32Array(16);
  waitWhileLost(gl, app, () => (state = createState()));

  return {
    clear(size) {
      frame++;
      if (state.size !== size) {
        state.size = size;
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        if (background !== 'transparent') {
          gl.clearColor((background >> 16) / 255, ((background >> 8) & 255) / 255, (background & 255) / 255, 1);
        }
      }
      gl.clear(gl.COLOR_BUFFER_BIT);
    },
    draw(batch, art, stretch, { scale, offsetX, offsetY, cos, sin, width, height, alpha, ticks }) {
      const { blend = 'normal', shift } = batch;
      const sheet = art.sheet as Sheet;
      let uploaded = state.batches.get(batch);
      if (uploaded?.columns !== batch.columns || uploaded.shapes !== art.shapes) {
        // A lost context ignores every other call, but gives null for a shader.
        if (gl.isContextLost()) return;
        for (const { handle } of Object.values(uploaded?.textures ?? {})) gl.deleteTexture(handle);
        uploaded = prepare(gl, state, batch, art, app.simulation.game.tickRate);
        state.batches.set(batch, uploaded);
      }
      if (state.bound !== uploaded) {
        state.bound = uploaded;
        gl.useProgram(uploaded.program);
        for (const name of TEXTURES) bind(gl, uploaded.textures[name]);
      }
      if (state.blend !== blend) setBlend(gl, blend);
      state.blend = blend;

      // A batch tells what changed since the last frame, which is no help if that frame did not draw it.
      const change = uploaded.frame === frame - 1 ? batch.change : 'anything';
      uploaded.frame = frame;
      if (uploaded.sheet !== sheet || sheet.patches.length) uploadSheet(gl, uploaded, sheet);
      if (art.shapes) uploadFloats(gl, uploaded.textures.shapes, art.shapes.data, art.shapes.length);
      if (change !== 'nothing' || uploaded.order !== batch.order) uploadColumns(gl, uploaded, batch, change);
      if (batch.count > state.quads) reserveQuads(gl, state, batch.count);

      const x = offsetX + (shift?.x ?? 0);
      const y = offsetY + (shift?.y ?? 0);
      // One call sets all of the vertex shader's settings, which shaders.ts names.
      // biome-ignore format: a row for each
      settings.set([
        x, y, snap(x), snap(y),
        scale, scale * batch.scale, stretch, 0,
        width, height, cos, sin,
        batch.isInterpolated ? 1 - alpha : 0, ticks, uploaded.swapped, batch.upright ? 1 : 0,
      ]);
      gl.uniform4fv(uploaded.settings, settings);
      gl.drawElements(gl.TRIANGLES, batch.count * 6, gl.UNSIGNED_INT, 0);
    },
    lend(work) {
      work(gl);
      state.bound = state.blend = undefined;
    },
  };
}
