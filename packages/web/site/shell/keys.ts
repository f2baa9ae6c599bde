import type { App } from '@skitter/web';

/** The keys that press a focused button. */
export const CONFIRM_KEYS: readonly string[] = ['Space', 'Enter', 'NumpadEnter'];

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('input:not([type=range], [type=checkbox], [type=radio]), textarea, select');

/** Calls back for each key that goes down, apart from repeats, shortcuts and typing. */
export function onPlainKey({ signal }: App, listener: (event: KeyboardEvent) => unknown): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const { ctrlKey, metaKey, altKey, repeat } = event;
    if (!(ctrlKey || metaKey || altKey || repeat || isTextField(event.composedPath()[0]))) listener(event);
  };
  addEventListener('keydown', onKeyDown, { signal });
}
