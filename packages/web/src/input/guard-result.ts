import type { AnyTypes, Types, World } from '@skitter/engine';
import type { View } from '../app/app.ts';

export interface ResultGuard<T extends Types> {
  /** Whether a result is showing, or on its way. */
  when(world: World<T>): boolean;
  /** How long every press is ignored. Default 1. */
  readonly seconds?: number;
}

/** Presses closer together than this are one spell of typing or mashing. */
const REST_MS = 600;

/** Keys that belong to the browser or move the focus, and so dismiss nothing. */
const isHarmless = ({ code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  /^(Tab|Escape|F\d+)$/.test(code) || ((ctrlKey || metaKey || altKey) && !/^(Control|Alt|Meta)/.test(code));

/**
 * The view that keeps a player who is still pressing keys from dismissing a result unseen. When `when` turns true, keys,
 * pad buttons and clicks in the field do nothing for a moment. A device that is still in use then is ignored until it rests.
 *
 * @example
 * guardResult({ when: ({ state }) => state.mode === 'over' });
 */
export function guardResult<T extends Types = AnyTypes>(guard: NoInfer<ResultGuard<T>>): View<T>;
export function guardResult({ when, seconds = 1 }: ResultGuard<AnyTypes>): View {
  return ({ field, signal }) => {
    let isShowing = false;
    let shownAtMs = -Infinity;
    /** When each device's last press was ignored. */
    const ignoredAtMs = new Map<string, number>();

    const ignores = (device: string, isRepeat = false): boolean => {
      const nowMs = performance.now();
      const isStillInUse = nowMs - (ignoredAtMs.get(device) ?? -Infinity) < REST_MS;
      const isIgnored = isShowing && (nowMs - shownAtMs < seconds * 1000 || isStillInUse);
      if (isIgnored && !isRepeat) ignoredAtMs.set(device, nowMs);
      return isIgnored;
    };
    const swallow = (event: Event): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const options = { signal, capture: true };

    const onKey = (event: KeyboardEvent): void => {
      // A key that is still held would go on pressing a focused button.
      const isHeldOnButton = isShowing && event.repeat && /Enter|Space/.test(event.code);
      if (!isHarmless(event) && (ignores('keyboard', event.repeat) || isHeldOnButton)) swallow(event);
    };
    addEventListener('keydown', onKey, options);
    field.addEventListener('skitterpad', (event) => ignores('pad') && event.preventDefault(), options);

    // A click counts only if its press did, and came after the result.
    let isPressIgnored = false;
    const onPress = (event: Event): void => {
      isPressIgnored = ignores('pointer');
      if (isPressIgnored) swallow(event);
    };
    field.addEventListener('pointerdown', onPress, options);
    field.addEventListener('click', (event) => isShowing && isPressIgnored && event.detail && swallow(event), options);

    return {
      name: 'guardResult',
      draw({ world, jumped }) {
        const wasShowing = isShowing;
        isShowing = when(world);
        // A result that a seek or a restore lands on surprises nobody.
        if (!isShowing || wasShowing || jumped) return;
        shownAtMs = performance.now();
        isPressIgnored = true;
      },
    };
  };
}
