import type { AnyTypes, Types } from '@skitter/engine';
import type { App, View } from '../app/app.ts';
import { loadImage } from './art.ts';
import type { Plane } from './batch.ts';
import { loadSheet, type Sheet } from './sheet.ts';

export interface StageOptions {
  /** Default: WebGL2 where a GPU runs it, and otherwise Canvas2D. The canvas's `data-renderer` says which is in use. */
  readonly renderer?: 'webgl' | 'canvas';
  /** The colour behind everything, 0xRRGGBB. Default black. */
  readonly background?: number;
  /** Enlarge bitmaps without smoothing. */
  readonly pixelated?: boolean;
}

/** Keeps a sprite that lies exactly between two pixels, as a followed one can, from flickering between them. */
const NUDGE = 0.03;

/** The view that draws planes (sprites, tiles, particles...) on a canvas, first to last, at the screen's full resolution. */
export function stage<T extends Types = AnyTypes>(
  planes: readonly NoInfer<Plane<T>>[],
  options?: StageOptions,
): View<T>;
export function stage(
  planes: readonly Plane[],
  { renderer: wanted, background = 0, pixelated }: StageOptions = {},
): View {
  return async (app) => {
    let canvas = document.createElement('canvas');
    let gl = wanted === 'canvas' ? null : canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
    const losing = gl?.getExtension('WEBGL_lose_context');
    // Without a GPU, Canvas2D is several times as fast as WebGL. The number is UNMASKED_RENDERER_WEBGL.
    const driver = gl?.getExtension('WEBGL_debug_renderer_info') && gl.getParameter(0x9246);
    if (!wanted && /swiftshader|llvmpipe|software|basic render/i.test(driver)) {
      losing?.loseContext();
      gl = null;
    }
    if (!gl && wanted === 'webgl') throw new Error('This browser has no WebGL2. Use the canvas renderer.');
    if (gl) app.signal.addEventListener('abort', () => losing?.loseContext());
    else canvas = document.createElement('canvas');
    canvas.dataset.renderer = gl ? 'webgl' : 'canvas';
    canvas.style.cssText = 'all:unset;position:absolute;inset:0;width:100%;height:100%;pointer-events:none';
    app.field.append(canvas);

    const images: Record<string, Promise<HTMLImageElement>> = {};
    const imageAt = (src: string): Promise<HTMLImageElement> => (images[src] ??= app.load(loadImage(src)));
    const [renderer, ...loaded] = await Promise.all([
      gl
        ? import('./webgl.ts').then(({ createWebgl }) => createWebgl(gl, app, background))
        : import('./canvas.ts').then(({ createCanvas }) => createCanvas(canvas, app, background)),
      ...planes.map(async (plane) => {
        const { art, batch } = plane(app, imageAt);
        return { batch, pack: await loadSheet(art, imageAt, pixelated), sheet: undefined as Sheet | undefined };
      }),
    ]);

    let sized: App['size'] | undefined;
    return {
      name: 'stage',
      dispose: () => canvas.remove(),
      draw(frame) {
        const { size, camera } = app;
        const ratio = devicePixelRatio;
        const width = Math.round(size.width * ratio);
        const height = Math.round(size.height * ratio);
        if (sized?.width !== width || sized.height !== height) {
          sized = { width, height };
          Object.assign(canvas, sized);
        }
        const scale = app.scale() * ratio;
        const projection = {
          scale,
          offsetX: width / 2 + NUDGE - camera.x * scale,
          offsetY: height / 2 + NUDGE - camera.y * scale,
          width,
          height,
          alpha: frame.alpha,
          ticks: frame.seconds / frame.world.tickSeconds,
        };
        renderer.clear(sized);
        for (const plane of loaded) {
          const batch = plane.batch(frame, projection);
          if (plane.sheet?.scale !== scale * batch.scale) plane.sheet = plane.pack(scale * batch.scale);
          const { origin } = batch;
          const shifted = origin && {
            ...projection,
            offsetX: Math.round(projection.offsetX + origin.x * scale),
            offsetY: Math.round(projection.offsetY + origin.y * scale),
          };
          if (batch.count) renderer.draw(batch, plane.sheet, shifted ?? projection);
        }
      },
    };
  };
}
