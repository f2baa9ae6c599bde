import type { AnyTypes, Types, World } from '@skitter/engine';
import type { View } from '../app/app.ts';
import type { PadPress } from './pads.ts';

export interface ResultGuard<T extends Types> {
  /** Whether a result is showing, or on its way. */
  when(world: World<T>): boolean;
  /** Whether it can be read yet, if an explosion or a banner comes first. Default: at once. */
  isShown?(world: World<T>): boolean;
  /** How long every press is ignored once it can be read. Default 0.45, which is about as soon as anyone could answer. */
  readonly seconds?: number;
  /** What holds both the field and the result's buttons. It has the class `skitter-guarded` while it ignores clicks. Default: the field. */
  readonly element?: HTMLElement;
}

/** Presses of one device that are closer together than this are one spell of typing or clicking. */
const DEVICE_REST_MS = 450;
/** A key or a pad's button stays in use until it has rested this long. */
const BUTTON_REST_MS = 800;

type Device = 'keyboard' | 'pad' | 'pointer';

interface Guard {
  isActive: boolean;
  /** When presses begin to count. It is Infinity until the result can be read. */
  opensAtMs: number;
  /** When each device, key and button that is in use will have rested. */
  readonly restedAtMs: Map<string, number>;
}

function isBlocked({ isActive, opensAtMs, restedAtMs }: Guard, ...names: string[]): boolean {
  return isActive && performance.now() < Math.max(opensAtMs, ...names.map((name) => restedAtMs.get(name) ?? 0));
}

/** Takes note of a press, and says whether to ignore it. Presses during play and ignored ones keep their button in use. */
function ignores(guard: Guard, device: Device, button?: string, isRepeat = false): boolean {
  const isIgnored = isBlocked(guard, device, button ?? device) || (guard.isActive && isRepeat);
  if (guard.isActive && !isIgnored) return false;
  if (button) guard.restedAtMs.set(button, performance.now() + BUTTON_REST_MS);
  // One key that is held down must not lock out the others.
  if (!isRepeat) guard.restedAtMs.set(device, performance.now() + DEVICE_REST_MS);
  return isIgnored;
}

/** Whether a key belongs to the browser, moves the focus, or goes to a text field or to a control outside `element`. */
function isHarmless(event: KeyboardEvent, element: Element): boolean {
  const { code, ctrlKey, metaKey, altKey } = event;
  const path = event.composedPath();
  const controls = path.includes(element) ? 'input,textarea' : 'input,textarea,select,button,a,dialog';
  if (/^(Tab|Escape|F\d+)$/.test(code)) return true;
  return (
    ((ctrlKey || metaKey || altKey) && !/^(Control|Alt|Meta)/.test(code)) || !!(path[0] as Element).closest?.(controls)
  );
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * The view that keeps a player who is still playing from dismissing a result unseen. When `when` turns true, keys, pad
 * buttons and clicks do nothing for a moment, and any that was in use stays ignored until it has rested. List it after
 * the view that shows the result.
 *
 * @example
 * guardResult({ when: ({ state }) => state.mode === 'over' });
 */
export function guardResult<T extends Types = AnyTypes>(guard: NoInfer<ResultGuard<T>>): View<T>;
export function guardResult({ when, isShown, seconds = 0.45, element: given }: ResultGuard<AnyTypes>): View {
  return (app) => {
    const element = given ?? app.field;
    const guard: Guard = { isActive: false, opensAtMs: Infinity, restedAtMs: new Map() };
    const lifetime = new AbortController();
    const options = { signal: lifetime.signal, capture: true };
    /** A click counts only if its press did, and came after the result. */
    let isPressIgnored = false;

    const onKey = (event: KeyboardEvent): void => {
      // A key that works a button of the page during play is in use too.
      if (guard.isActive && isHarmless(event, element)) return;
      if (ignores(guard, 'keyboard', event.code, event.repeat)) swallow(event);
    };
    const onPad = (event: Event): void => {
      const { code, to } = (event as CustomEvent<PadPress>).detail;
      const movesFocus = to === 'menu' && /Left|Right|Up|Down/.test(code);
      if (!movesFocus && ignores(guard, 'pad', code)) event.preventDefault();
    };
    const onPress = (event: Event): void => {
      isPressIgnored = ignores(guard, 'pointer') || !guard.isActive;
      if (isPressIgnored && guard.isActive) swallow(event);
    };
    const onClick = (event: MouseEvent): void => {
      if (guard.isActive && isPressIgnored && event.detail) swallow(event);
    };
    addEventListener('keydown', onKey, options);
    element.addEventListener('skitterpad', onPad, options);
    element.addEventListener('pointerdown', onPress, options);
    element.addEventListener('click', onClick, options);

    return {
      name: 'guardResult',
      dispose() {
        lifetime.abort();
        element.classList.remove('skitter-guarded');
      },
      draw({ world, jumped }) {
        guard.isActive = when(world) && app.status !== 'replaying';
        if (!guard.isActive || isShown?.(world) === false) guard.opensAtMs = Infinity;
        // A result that a seek or a restore lands on surprises nobody.
        else if (guard.opensAtMs === Infinity) guard.opensAtMs = jumped ? 0 : performance.now() + seconds * 1000;
        element.classList.toggle('skitter-guarded', isBlocked(guard, 'pointer'));
      },
    };
  };
}
