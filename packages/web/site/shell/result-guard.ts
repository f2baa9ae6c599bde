import type { Bindings, View } from '@skitter/web';
import { CONFIRM_KEYS } from './keys.ts';
import type { Shell } from './shell.tsx';

/** Nobody answers a screen sooner than this after it appears, so an earlier press was meant for the game. */
const REACTION_MS = 450;
/** A key stays in use until it has rested this long. */
const KEY_REST_MS = 800;

/**
 * The view that keeps a result on show while the player is still playing the game that has just ended. A key, or a run
 * of clicks, that was in use before the result could be read does nothing until it has rested. List it after the screens.
 */
export const resultGuard =
  ({ overlay }: Shell, resultModes: readonly string[], bindings?: Bindings): View =>
  (app) => {
    const dismissingKeys = [...CONFIRM_KEYS, ...(bindings?.start ?? [])];
    /** When each key, and the pointer, was last used for the game. */
    const usedMs = new Map<string, number>();
    /** When the result's card appeared. A banner or an explosion may come before it. */
    let shownMs = Infinity;

    const isOver = (): boolean => resultModes.includes(app.simulation.world.state.mode) && !app.driver;
    const isInUse = (code: string, restMs: number): boolean =>
      performance.now() < Math.max(shownMs + REACTION_MS, (usedMs.get(code) ?? -Infinity) + restMs);

    const onKey = (event: KeyboardEvent): void => {
      const { code, type, repeat } = event;
      if (!dismissingKeys.includes(code)) return;
      const target = event.composedPath()[0] as Element;
      const isElsewhere = !overlay.contains(target) && target.closest('dialog, button, a, input, select, textarea');
      if (isOver() && (isElsewhere || !(repeat || isInUse(code, KEY_REST_MS)))) return;
      usedMs.set(code, performance.now());
      // Firefox presses a button when Space comes up, even if its going down was prevented.
      if (isOver() && (type === 'keydown' || code === 'Space')) event.preventDefault();
    };
    const onPointerDown = (): void => {
      if (!isOver() || overlay.classList.contains('settling')) usedMs.set('pointer', performance.now());
    };
    const options = { signal: app.signal, capture: true };
    for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, options);
    app.field.addEventListener('pointerdown', onPointerDown, options);

    return {
      name: 'resultGuard',
      draw() {
        shownMs = isOver() && overlay.querySelector('.card') ? Math.min(shownMs, performance.now()) : Infinity;
        overlay.classList.toggle('settling', isOver() && isInUse('pointer', REACTION_MS));
      },
    };
  };
