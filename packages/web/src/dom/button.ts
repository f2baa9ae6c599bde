import type { AnyTypes, Types, World } from '@skitter/engine';
import type { App, View } from '../app/app.ts';
import { append } from './element.ts';
import { notifyIfFails } from './notify.ts';
import { type Place, stackAt } from './places.ts';
import { adoptStyle } from './styles.ts';

/** It matches the menus. */
const STYLE = `
:where(.skitter-button) {
  padding: .3em 1em;
  border: 2px solid var(--skitter-ink, #222);
  border-radius: .6em;
  background: var(--skitter-paper, #fff);
  color: var(--skitter-ink, #222);
  box-shadow: 0 .2em 0 #0004;
  font: inherit;
  font-size: clamp(15px, 4cqmin, 24px);
  font-weight: bold;
  cursor: pointer;
}
:where(.skitter-button:active) { translate: 0 .1em; box-shadow: none; }
@media (hover: hover) {
  :where(.skitter-button:hover) { background: var(--skitter-accent, #ffd166); color: var(--skitter-accent-ink, #222); }
}`;

export interface ButtonOptions<T extends Types> {
  /** Default `bottom`. */
  readonly at?: Place;
  /** Whether it shows. Default: always. */
  when?(world: World<T>): boolean;
  readonly className?: string;
}

/**
 * The view of a button over the field, with the class `skitter-button`. It hides during a replay, and gives the
 * keys back to the game after a click. If `onClick` fails, as a lazy import can, the player is told.
 */
export function button<T extends Types = AnyTypes>(
  text: string,
  onClick: NoInfer<(app: App<T>) => unknown>,
  options?: NoInfer<ButtonOptions<T>>,
): View<T>;
export function button(
  text: string,
  onClick: (app: App) => unknown,
  { at = 'bottom', when, className = '' }: ButtonOptions<AnyTypes> = {},
): View {
  return (app) => {
    const style = 'flex:none;min-width:40px;min-height:40px;margin-block:2px;pointer-events:auto';
    const element = append(stackAt(app.field, at), 'button', style, {
      dir: 'auto',
      type: 'button',
      textContent: text,
      className: `skitter-button ${className}`,
      onclick() {
        // A focused button would keep Space and Enter.
        app.field.focus({ preventScroll: true });
        notifyIfFails(() => onClick(app));
      },
    });
    adoptStyle(element, STYLE);
    let isShown: boolean | undefined;
    return {
      name: 'button',
      dispose: () => element.remove(),
      draw({ world }) {
        const wanted = app.status !== 'replaying' && (when?.(world) ?? true);
        if (wanted === isShown) return;
        isShown = wanted;
        element.style.display = wanted ? '' : 'none';
      },
    };
  };
}
