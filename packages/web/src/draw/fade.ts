import type { AnyTypes, Types, World } from '@skitter/engine';
import type { View } from '../app/app.ts';
import { append } from '../dom/element.ts';
import { cssColor, expectColor, expectLength } from './colors.ts';
import { keepsPictures } from './stage.ts';

export interface FadeOptions<T extends Types> {
  /** A fade plays whenever this value changes. Default: the mode. */
  on?(world: World<T>): unknown;
  /** Default 0.4. */
  readonly seconds?: number;
  /** The old picture fades to this colour, 0xRRGGBB, and the new one in from it. Default: one dissolves into the other. */
  readonly color?: number;
}

/** Lays a copy of a canvas's picture over it, and fades that away. */
function fadeOut(canvas: HTMLCanvasElement, cover: Element, duration: number, color?: string): void {
  const style = `${canvas.style.cssText};opacity:0`;
  const copy = append(cover, 'canvas', style, { width: canvas.width, height: canvas.height });
  copy.getContext('2d')?.drawImage(canvas, 0, 0);
  const layers: HTMLElement[] = [copy];
  if (color) {
    // The copy goes at the moment when the colour hides all.
    copy.animate({ opacity: [1, 1] }, duration / 2);
    layers.push(append(cover, 'div', `${style};background:${color}`));
  }
  const fading = layers[layers.length - 1].animate({ opacity: color ? [0, 1, 0] : [1, 0] }, duration);
  // A fade that is still under way stays on top, so that nothing jumps.
  cover.prepend(...layers);
  fading.onfinish = () => {
    for (const layer of layers) layer.remove();
  };
}

/**
 * Wraps a stage so that its old picture fades out and its new one in, whenever the mode or the level changes. The game runs
 * on beneath the fade, and labels and menus stay above it.
 *
 * @example
 * withFade(stage([sprites(art)]), { on: ({ state }) => state.level, color: 0xffffff });
 */
export function withFade<T extends Types = AnyTypes>(
  view: NoInfer<View<T>>,
  options?: NoInfer<FadeOptions<T>>,
): View<T>;
export function withFade(view: View, options: FadeOptions<AnyTypes> = {}): View {
  const { on = ({ state }) => state.mode, seconds = 0.4, color } = options;
  const duration = expectLength(seconds, "A fade's seconds") * 1000;
  const css = color === undefined ? undefined : cssColor(expectColor(color, "A fade's color"));
  return async (app) => {
    const canvases = (): HTMLCanvasElement[] => [...app.field.querySelectorAll<HTMLCanvasElement>('[data-renderer]')];
    const others = canvases();
    keepsPictures.add(app);
    const started = view(app);
    keepsPictures.delete(app);
    const canvas = canvases().find((each) => !others.includes(each));
    const parts = await started;
    if (!canvas) throw new TypeError('withFade takes a stage, as in withFade(stage([sprites(art)])).');
    const cover = append(app.field, 'div', 'display:contents', { className: 'skitter-fade' });
    canvas.after(cover);
    let last: { value: unknown } | undefined;
    return {
      ...parts,
      dispose() {
        cover.remove();
        parts.dispose?.();
      },
      draw(frame) {
        const value = on(frame.world);
        // A restart fades, but a seek does not: dragging a replay's bar would flash.
        const isSeek = frame.jumped && (app.status === 'replaying' || app.status === 'rewound');
        const hasChanged = last && !Object.is(value, last.value);
        if (hasChanged && !isSeek && canvas.width && canvas.height) fadeOut(canvas, cover, duration, css);
        last = { value };
        parts.draw?.(frame);
      },
    };
  };
}
