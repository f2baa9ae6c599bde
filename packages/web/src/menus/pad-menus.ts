import type { AnyTypes, Point, Types } from '@skitter/engine';
import type { App, View } from '../app/app.ts';
import type { PadCode } from '../input/codes.ts';
import { readPads } from '../input/pads.ts';
import { controlsIn, DIRECTIONS, focusedIn, moveFocus } from './focus.ts';
import { alreadyHeld, directionOf, keepFromGame, takePresses } from './pad-presses.ts';

export interface PadMenuOptions<T extends Types> {
  /** The element whose controls the pad works now, or nothing while the player is in the game. Default: the open dialog. */
  scope?(app: App<T>): Element | null | undefined;
  /** Called for B, unless that closed a dialog or a popover. */
  onBack?(app: App<T>): void;
  /** Called for every press, with or without a scope: for shortcuts of your own. */
  onPress?(code: PadCode, scope: Element | undefined, app: App<T>): void;
}

const openDialog = (): Element | undefined => [...document.querySelectorAll('dialog[open]')].at(-1);

/** The selector is an error in a browser that has no popovers. */
const openPopover = (): HTMLElement | null =>
  CSS.supports('selector(:popover-open)') ? document.querySelector(':popover-open') : null;

/** Left and right move a focused slider. Otherwise a direction moves the focus. */
function steer(scope: Element, direction: Point): void {
  const focused = focusedIn(scope);
  if (direction.x && focused instanceof HTMLInputElement && focused.type === 'range') {
    focused.stepUp(direction.x);
    for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type, { bubbles: true }));
  } else moveFocus(scope, direction);
}

function activate(scope: Element): void {
  const controls = controlsIn(scope);
  const focused = controls.find((control) => control === focusedIn(scope));
  const target = focused ?? controls.find((control) => control.matches('[autofocus],.primary'));
  if (target) target.click();
  else controls[0]?.focus();
}

/** Closes what is open, and says whether anything was. */
function dismiss(scope: Element): boolean {
  const popover = openPopover();
  if (scope instanceof HTMLDialogElement) scope.close();
  else popover?.hidePopover();
  return scope instanceof HTMLDialogElement || !!popover;
}

/**
 * The view that lets a gamepad work your own DOM: directions move the focus and sliders, A clicks, and B goes back.
 * Those presses do not reach the game's bindings. With
 * nothing focused, A clicks the control that has `autofocus` or the class `primary`. Browsers show the focus only after
 * a key, so the root element has the class `skitter-pad` once a pad is used: style `.skitter-pad :focus`.
 *
 * @example
 * padMenus({ scope: () => document.querySelector('.shop:not([hidden])') });
 */
export function padMenus<T extends Types = AnyTypes>(options?: NoInfer<PadMenuOptions<T>>): View<T>;
export function padMenus({ scope: findScope = openDialog, onBack, onPress }: PadMenuOptions<AnyTypes> = {}): View {
  return (app) => {
    const held = alreadyHeld(readPads());
    const lifetime = new AbortController();
    /** The press that closes a menu must not reach the game later in the same frame. */
    let wasOpen = false;
    keepFromGame(app.field, () => wasOpen || !!findScope(app), lifetime.signal);
    return {
      name: 'padMenus',
      dispose: () => lifetime.abort(),
      draw() {
        wasOpen = false;
        for (const code of takePresses(app.field, held, readPads())) {
          document.documentElement.classList.add('skitter-pad');
          const scope = findScope(app) ?? undefined;
          wasOpen ||= !!scope;
          onPress?.(code as PadCode, scope, app);
          if (!scope) continue;
          const direction = directionOf(code);
          if (direction) steer(scope, DIRECTIONS[direction]);
          else if (code === 'PadA') activate(scope);
          else if (code === 'PadB' && !dismiss(scope)) onBack?.(app);
        }
      },
    };
  };
}
