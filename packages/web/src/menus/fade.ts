import type { AnyTypes, Types, World } from '@skitter/engine';
import type { View } from '../app/app.ts';
import { append } from '../dom/element.ts';

export interface FadeOptions<T extends Types> {
  /** A fade plays whenever this value changes. Default: the mode. */
  on?(world: World<T>): unknown;
  /** Default 0.4. */
  readonly seconds?: number;
  /** 0xRRGGBB. Default black. */
  readonly color?: number;
}

/**
 * The view that fades each new mode or level in from a colour. It covers the stage and the views listed before it, and
 * neither holds the game up nor takes its clicks.
 *
 * @example
 * fadeIn({ on: ({ state }) => state.level, color: 0xffffff });
 */
export function fadeIn<T extends Types = AnyTypes>(options?: NoInfer<FadeOptions<T>>): View<T>;
export function fadeIn({ on = ({ state }) => state.mode, seconds = 0.4, color = 0 }: FadeOptions<AnyTypes> = {}): View {
  return ({ field }) => {
    const style = `position:absolute;inset:0;opacity:0;pointer-events:none;background:#${color.toString(16).padStart(6, '0')}`;
    const cover = append(field, 'div', style, { className: 'skitter-fade' });
    let last: { value: unknown } | undefined;
    return {
      name: 'fadeIn',
      dispose: () => cover.remove(),
      draw({ world, jumped }) {
        const value = on(world);
        // A restart fades, but a seek does not: dragging a replay's bar would flash.
        const isSeek = jumped && world.tick > 1;
        if (last && !Object.is(value, last.value) && !isSeek)
          cover.animate({ opacity: [1, 0] }, { duration: seconds * 1000, easing: 'ease-out' });
        last = { value };
      },
    };
  };
}
