import type { AnyTypes, Hint, Types, World } from '@skitter/engine';
import type { View } from '../app/app.ts';
import { append } from './element.ts';
import { type Place, stackAt } from './places.ts';
import { adoptStyle, isUncolored, LEGIBLE } from './styles.ts';

/** The browser's black would not show on a stage's black. */
function makeLegible(element: Element, field: Element): void {
  if (!field.querySelector('[data-renderer]') || !isUncolored(element)) return;
  adoptStyle(element, `:where(.skitter-legible) { ${LEGIBLE} }`);
  element.classList.add('skitter-legible');
}

export interface LabelOptions {
  /** Default `top left`. */
  readonly at?: Place;
  /** Have screen readers speak each change: for results, not for a ticking score. */
  readonly announce?: boolean;
  /** To size the text, set `--skitter-label-size` in this class or on the page. Default 6cqmin, and at least 12 px. */
  readonly className?: string;
}

/**
 * The view that shows a line of text over the field, and touches the page only when it changes. It inherits the page's
 * font and colour. On a stage in a page that sets no colour, it is white with a dark edge. Labels, buttons and menus
 * at one place stack.
 *
 * @example
 * label(({ state }) => `Score ${state.score}`, { at: 'top' });
 */
export function label<T extends Types = AnyTypes>(
  text: Hint<'Give a function that returns the text, as in label(() => `Hello`)'> &
    object &
    NoInfer<(world: World<T>) => string>,
  options?: LabelOptions,
): View<T>;
export function label(
  text: (world: World) => string,
  { at = 'top left', announce, className = '' }: LabelOptions = {},
): View {
  return ({ field }) => {
    const style = 'font-size:var(--skitter-label-size,max(12px,6cqmin));text-align:center;white-space:pre-line';
    const element = append(stackAt(field, at), 'div', style, {
      className,
      dir: 'auto',
      role: announce ? 'status' : null,
    });
    let shown: string | undefined;
    return {
      name: 'label',
      dispose: () => element.remove(),
      draw({ world }) {
        if (shown === undefined) makeLegible(element, field);
        const wanted = text(world) ?? '';
        if (wanted !== shown) element.textContent = shown = wanted;
      },
    };
  };
}
