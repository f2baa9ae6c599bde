import { append, MESSAGE_STYLE } from '../dom/element.ts';
import type { App } from './app.ts';

export const loadTools = (): Promise<typeof import('./tools.ts')> => import('./tools.ts');

/** Covers the field with an error, and offers the replay that leads to it. */
export function showFailure(app: App, error: unknown): void {
  console.error(error);
  const box = append(
    app.field,
    'div',
    `position:absolute;inset:4%;z-index:9;user-select:text;cursor:auto;${MESSAGE_STYLE}`,
    {
      className: 'skitter-failure',
    },
  );
  append(box, 'p', '', { role: 'alert', textContent: `The game stopped. ${(error as Error)?.message ?? error}` });
  app.field.dispatchEvent(new Event('skitterfailure', { bubbles: true, composed: true }));
  if (!app.recording.frames.length) return;
  append(box, 'button', '', {
    textContent: 'Save replay',
    onclick: () => loadTools().then((tools) => tools.saveReplay(app)),
  });
}
