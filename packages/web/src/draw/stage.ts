import type { AnyTypes, Hint, Types } from '@skitter/engine';
import type { App, Frame, ListedIn, View } from '../app/app.ts';
import { loadImage } from './art.ts';
import type { Plane, PlaneParts, Renderer } from './batch.ts';
import { type Projection, project, withParallax } from './projection.ts';
import { type ArtSet, freeSheet, loadArt, packSheet, type Sheet } from './sheet.ts';
import { createWebgl } from './webgl.ts';

export interface StageOptions {
  /** Default: WebGL2 where a GPU runs it, and otherwise Canvas2D. The canvas's `data-renderer` says which is in use. */
  readonly renderer?: 'webgl' | 'canvas';
  /** The colour behind everything, 0xRRGGBB, or `transparent` to show the page. Default black. */
  readonly background?: number | 'transparent';
  /** For pixel art: enlarge bitmaps without smoothing, so that only their own colours show. */
  readonly pixelated?: boolean;
}

type PlaneAdvice = 'A view such as label(...) goes beside the stage, in views';

/** A plane on a stage. */
interface Staged {
  readonly parts: PlaneParts;
  readonly art: ArtSet;
  /** The art's scale when that last changed, and the number of that frame. */
  steadyScale: number;
  changedFrame: number;
}

/** For each app, the function that puts one more plane on top of its last stage. */
export const topStages = new WeakMap<App, (plane: Plane) => Promise<unknown>>();

/** While an app is in this, a stage that starts keeps its picture readable between frames, which WebGL does not by itself. */
export const keepsPictures = new WeakSet<App>();

/** Every browser can make a canvas of this size. WebGL may allow only half of it. */
const MAX_SHEET_SIDE = 4096;
/** A zoom has settled after this many frames without a change. */
const SETTLE_FRAMES = 6;

/** Gives a WebGL2 context, unless Canvas2D is asked for or would be faster. */
function openWebgl({ renderer, background }: StageOptions, app: App): WebGL2RenderingContext | null {
  if (renderer === 'canvas') return null;
  const settings: WebGLContextAttributes = {
    alpha: background === 'transparent',
    antialias: false,
    depth: false,
    preserveDrawingBuffer: keepsPictures.has(app),
  };
  const gl = document.createElement('canvas').getContext('webgl2', settings);
  if (!gl && renderer) throw new Error('This browser has no WebGL2. Use the canvas renderer.');
  const close = (): void => gl?.getExtension('WEBGL_lose_context')?.loseContext();
  app.signal.addEventListener('abort', close);
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const driver = info && gl?.getParameter(info.UNMASKED_RENDERER_WEBGL);
  // Without a GPU, Canvas2D is several times as fast as WebGL.
  if (renderer || !/swiftshader|llvmpipe|software|basic render/i.test(driver)) return gl;
  close();
  return null;
}

/** Packs a plane's sheet for another scale. That is slow, so while a zoom goes on the old sheet is left to be stretched. */
function rescale(plane: Staged, scale: number, frameNumber: number): void {
  const { art } = plane;
  const change = Math.abs(scale / plane.steadyScale - 1);
  const isSuddenJump = change > 0.1 && frameNumber - plane.changedFrame > SETTLE_FRAMES;
  if (change > 1e-5) {
    plane.steadyScale = scale;
    // The first sheet is no part of a zoom.
    if (art.sheet) plane.changedFrame = frameNumber;
  }
  const stretch = scale / (art.sheet?.scale ?? 0);
  // An eased zoom creeps on after it seems still, so look again each second.
  const hasSettled = (frameNumber - plane.changedFrame) % 60 === SETTLE_FRAMES;
  if (isSuddenJump || hasSettled || stretch > 1.5 || stretch < 0.5) {
    freeSheet(art);
    art.sheet = packSheet(art, scale);
  }
}

function drawPlane(renderer: Renderer, plane: Staged, frame: Frame, projection: Projection): void {
  const { parts, art } = plane;
  const batch = parts.batch(frame, projection, art);
  const scale = Math.fround(projection.scale * batch.scale);
  if (!(scale >= 0 && scale < Infinity)) throw new RangeError(`Cannot draw a plane at a scale of ${scale}.`);
  if (!batch.count || !scale) return;
  if (scale !== art.sheet?.scale) rescale(plane, scale, projection.frameNumber);
  const stretch = scale / (art.sheet as Sheet).density;
  renderer.draw(batch, art, batch.restretch?.(stretch, projection) ?? stretch, projection);
}

/**
 * The view that draws planes on a canvas, first to last, at the screen's full resolution. Labels and buttons lie above it.
 * @example
 * stage([backdrop(sky), sprites({ [Piece.ball]: ball })], { background: 0x223344 })
 */
export function stage<T extends Types = AnyTypes>(
  planes: Hint<'A stage takes an array, as in stage([sprites(art)])'> &
    readonly (Hint<PlaneAdvice> & ListedIn<'stage'> & NoInfer<Plane<T>>)[],
  options?: StageOptions,
): View<T>;
export function stage(planes: readonly Plane[], options: StageOptions = {}): View {
  const { background = 0, pixelated } = options;
  if (background !== 'transparent' && background !== (background & 0xffffff)) {
    throw new TypeError(`background must be a number such as 0x223344, or "transparent", not ${background}.`);
  }
  return async (app) => {
    const gl = openWebgl(options, app);
    const canvas = (gl?.canvas ?? document.createElement('canvas')) as HTMLCanvasElement;
    canvas.dataset.renderer = gl ? 'webgl' : 'canvas';
    canvas.style.cssText = 'all:unset;position:absolute;inset:0;width:100%;height:100%;pointer-events:none';
    // The browser itself scales a canvas whose size on the page is not a whole number of pixels.
    if (pixelated) canvas.style.imageRendering = 'pixelated';
    // Above earlier stages, and below all else.
    app.field.insertBefore(canvas, app.field.querySelector(':scope>:not([data-renderer])'));

    const webgl = gl && createWebgl(gl, app, background);
    const images: Record<string, Promise<HTMLImageElement>> = {};
    const imageAt = (src: string): Promise<HTMLImageElement> => (images[src] ??= app.load(loadImage(src)));
    const maxSide = Math.min(MAX_SHEET_SIDE, gl?.getParameter(gl.MAX_TEXTURE_SIZE) ?? MAX_SHEET_SIDE);
    const staged: Staged[] = [];
    const add = async (plane: Plane): Promise<unknown> => {
      const place = staged.length++;
      const started = plane(app, imageAt);
      // A plane that is added during play shows in the very next frame, unless it must be waited for.
      const parts = started instanceof Promise ? await started : started;
      if (!parts?.batch) throw new TypeError('A stage takes planes, such as sprites(...). List other views beside it.');
      const art: ArtSet = { imageAt, pixelated, webgl, maxSide, entries: [], rowCount: 0, features: new Set() };
      staged[place] = { parts, art, steadyScale: 0, changedFrame: -SETTLE_FRAMES };
      return Promise.all([loadArt(art, parts.art), parts.loading]);
    };
    topStages.set(app, add);
    const [renderer] = await Promise.all([
      webgl ?? import('./canvas.ts').then((module) => module.createCanvas(canvas, app, background)),
      ...[planes].flat().map(add),
    ]);

    let size = { width: -1, height: -1 };
    let frameNumber = 0;
    // Reading `devicePixelRatio` is a tenth of a light frame, so it is read only when it changes.
    let pixelRatio = 1;
    const readPixelRatio = (): void => {
      pixelRatio = devicePixelRatio;
      const query = matchMedia(`(resolution:${pixelRatio}dppx)`);
      query.addEventListener('change', readPixelRatio, { signal: app.signal, once: true });
    };
    readPixelRatio();
    return {
      name: 'stage',
      dispose() {
        canvas.remove();
        for (const { art } of staged) freeSheet(art);
        if (topStages.get(app) === add) topStages.delete(app);
      },
      draw(frame) {
        const width = Math.round(app.size.width * pixelRatio);
        const height = Math.round(app.size.height * pixelRatio);
        if (size.width !== width || size.height !== height) {
          size = { width, height };
          Object.assign(canvas, size);
        }
        renderer.clear(size);
        const projection = project(app, frame, size, pixelRatio, ++frameNumber);
        for (let at = 0; at < staged.length; at++) {
          const { parallax } = staged[at].parts;
          const own = parallax === undefined ? projection : withParallax(projection, app, parallax);
          drawPlane(renderer, staged[at], frame, own);
        }
      },
    };
  };
}
