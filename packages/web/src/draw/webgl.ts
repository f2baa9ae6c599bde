import type { App } from '../app/app.ts';
import type { Batch, Pose, Renderer, SpriteColumns } from './batch.ts';
import { bind, createProgram, createTexture, type Gl, reserve, type Texture, upload, uploadFloats } from './gl.ts';
import { snap } from './projection.ts';
import { type ColumnReader, type ShaderSlots, writeShaders } from './shaders.ts';
import type { ArtSet, Sheet } from './sheet.ts';

/** What a feature, such as shapes, adds to this renderer. It goes in `ArtSet.features`, so only a game that has it downloads it. */
export interface WebglFeature {
  glsl?(read: ColumnReader, batch: Batch, tickRate: number): ShaderSlots;
  /** Runs just before the draw call, with the batch's program and textures bound. */
  beforeDraw?(gl: Gl, batch: Batch, art: ArtSet, uploaded: Uploaded): void;
}

/** The two triangles of a quad, by its corners. */
const QUAD = [0, 1, 2, 1, 2, 3];
/** The textures that every batch has, in the order of their units. A feature may add one after them. */
const TEXTURES = ['image', 'table', 'columns'];
const [IMAGE, TABLE, COLUMNS] = [0, 1, 2];

/** What the GPU holds for one batch, and what that was made from. */
export interface Uploaded {
  readonly program: WebGLProgram;
  readonly settings: WebGLUniformLocation | null;
  /** By unit. */
  readonly textures: Texture[];
  readonly columns: SpriteColumns;
  readonly features: readonly WebglFeature[];
  /** Each layer of the `columns` texture: a column's memory as 32-bit words, and how many sprites share a word. */
  readonly layers: { readonly words: Uint32Array; readonly perWord: number }[];
  /** How many of the first layers are pairs: a column, then its previous values. */
  readonly pairedLayers: number;
  /** 1 while the two layers of each pair have changed roles. */
  swapped: number;
  order?: Uint32Array;
  sheet?: Sheet;
  /** The number of the frame in which it was last drawn. */
  frameNumber?: number;
}

/** What is set in the context. Every call counts in a light frame, so little is set twice. */
interface State {
  readonly batches: Map<Batch, Uploaded>;
  /** By the source of their two shaders. */
  readonly programs: Record<string, WebGLProgram>;
  /** How many quads the index buffer has. */
  quads: number;
  /** Whose program and textures are bound. */
  bound?: Uploaded;
  size?: App['size'];
}

const createState = (): State => ({ batches: new Map(), programs: {}, quads: 0 });

/** Makes the program and the empty textures for a batch. */
function prepare(gl: Gl, { programs }: State, batch: Batch, art: ArtSet, tickRate: number): Uploaded {
  const { columns, previous, order } = batch;
  // Not a plain object: once `x` is overwritten in one, V8 stops treating `world.columns(Position).x` as a constant, and
  // `movement` takes half as long again.
  const arrays = new Map<string, NonNullable<SpriteColumns[keyof SpriteColumns]>>();
  for (const [name, values] of Object.entries(previous)) {
    arrays.set(name, columns[name as keyof Pose] as Float32Array).set(`last ${name}`, values);
  }
  const pairedLayers = arrays.size;
  for (const [name, values] of Object.entries(columns)) if (values) arrays.set(name, values);
  const read: ColumnReader = (name, index = 'id') => {
    const layer = [...arrays.keys(), order && 'order'].indexOf(name);
    if (layer >= 0) return `FETCH(columns, ${index}, ${layer}${layer < pairedLayers ? ' ^ int(swapped)' : ''}).r`;
  };
  if (batch.looks) art.features.add(batch.looks);
  const features = [...art.features];
  const slots = features.map((feature) => feature.glsl?.(read, batch, tickRate));
  const sources = writeShaders(batch, art, read, slots);
  programs[`${sources}`] ??= createProgram(gl, ...sources);
  const program = programs[`${sources}`];
  gl.useProgram(program);
  return {
    program,
    settings: gl.getUniformLocation(program, 'settings'),
    textures: TEXTURES.map((name, unit) => {
      gl.uniform1i(gl.getUniformLocation(program, name), unit);
      return unit === IMAGE ? createTexture(gl, unit, gl.TEXTURE_2D, !art.pixelated) : createTexture(gl, unit);
    }),
    columns,
    features,
    layers: [...arrays.values()].map((values) => ({
      words: new Uint32Array(values.buffer, values.byteOffset, values.byteLength / 4),
      perWord: 4 / values.BYTES_PER_ELEMENT,
    })),
    pairedLayers,
    swapped: 0,
  };
}

/** Uploads a sheet's table, and then has `uploadPixels` write to its image. */
export function uploadSheet(gl: Gl, { textures }: Uploaded, { table }: Sheet, uploadPixels: () => void): void {
  uploadFloats(gl, textures[TABLE], table, table.length);
  gl.activeTexture(gl.TEXTURE0 + IMAGE);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  uploadPixels();
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
}

function replaceSheet(gl: Gl, uploaded: Uploaded, sheet: Sheet): void {
  uploaded.sheet = sheet;
  uploadSheet(gl, uploaded, sheet, () =>
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, sheet.context.canvas),
  );
}

/** Uploads the columns as they lie in memory, and the order of drawing if it is new. */
function uploadColumns(gl: Gl, uploaded: Uploaded, { order, count, end }: Batch, change: Batch['change']): void {
  const { textures, layers, pairedLayers } = uploaded;
  const hasGrown = reserve(gl, textures[COLUMNS], end, layers.length + 1);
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

/** Holds the game's clock while the context is lost, and calls `onRestored` when it is back, empty. */
function waitWhileLost(gl: Gl, { wait, signal }: App, onRestored: () => void): void {
  let resume: (() => void) | undefined;
  const lost = (event: Event): void => {
    event.preventDefault();
    resume = wait();
  };
  const restored = (): void => {
    onRestored();
    resume?.();
  };
  gl.canvas.addEventListener('webglcontextlost', lost, { signal });
  gl.canvas.addEventListener('webglcontextrestored', restored, { signal });
}

/** Draws each batch in one call. Call it as soon as the context is made, so that it hears of a loss. */
export function createWebgl(gl: Gl, app: App, background: number | 'transparent'): Renderer {
  let state = createState();
  const settings = new Float32Array(16);
  waitWhileLost(gl, app, () => (state = createState()));

  return {
    clear(size) {
      if (state.size !== size) {
        state.size = size;
        gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
        gl.enable(gl.BLEND);
        if (background !== 'transparent') {
          gl.clearColor((background >> 16) / 255, ((background >> 8) & 255) / 255, (background & 255) / 255, 1);
        }
      }
      gl.clear(gl.COLOR_BUFFER_BIT);
    },
    draw(batch, art, stretch, { scale, offsetX, offsetY, cos, sin, width, height, alpha, ticks, frameNumber }) {
      let uploaded = state.batches.get(batch);
      if (uploaded?.columns !== batch.columns || uploaded.features.length !== art.features.size) {
        // A lost context ignores every other call, but gives null for a shader.
        if (gl.isContextLost()) return;
        for (const { handle } of uploaded?.textures ?? []) gl.deleteTexture(handle);
        uploaded = prepare(gl, state, batch, art, app.simulation.game.tickRate);
        state.batches.set(batch, uploaded);
      }
      if (state.bound !== uploaded) {
        state.bound = uploaded;
        gl.useProgram(uploaded.program);
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
        for (const texture of uploaded.textures) bind(gl, texture);
      }

      // A batch tells what changed since the last frame, which is no help if that frame did not draw it.
      const change = uploaded.frameNumber === frameNumber - 1 ? batch.change : 'anything';
      uploaded.frameNumber = frameNumber;
      if (uploaded.sheet !== art.sheet) replaceSheet(gl, uploaded, art.sheet as Sheet);
      if (change !== 'nothing' || uploaded.order !== batch.order) uploadColumns(gl, uploaded, batch, change);
      if (batch.count > state.quads) reserveQuads(gl, state, batch.count);
      const { features } = uploaded;
      for (let at = 0; at < features.length; at++) features[at].beforeDraw?.(gl, batch, art, uploaded);

      const x = offsetX + (batch.shift?.x ?? 0);
      const y = offsetY + (batch.shift?.y ?? 0);
      // One call sets all of the vertex shader's settings, which shaders.ts names.
      // biome-ignore format: a row for each
      settings.set([
        x, y, snap(x), snap(y),
        width, height, cos, sin,
        scale, stretch, batch.isInterpolated ? 1 - alpha : 0, uploaded.swapped,
        scale * batch.scale, ticks,
      ]);
      gl.uniform4fv(uploaded.settings, settings);
      gl.drawElements(gl.TRIANGLES, batch.count * 6, gl.UNSIGNED_INT, 0);
    },
    lend(work) {
      work(gl);
      state.bound = undefined;
    },
  };
}
