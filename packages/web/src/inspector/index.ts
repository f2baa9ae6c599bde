import * as engine from '@skitter/engine';
import type { App } from '../app/app.ts';
import { openInspector } from './inspector.ts';

/** The function that closes each app's open inspector. */
const closers = new WeakMap<App, () => void>();

/** Opens the inspector, unless it is open. The field has the attribute `data-inspected` meanwhile. */
export function open(app: App): void {
  if (app.signal.aborted || closers.has(app)) return;
  const lifetime = new AbortController();
  const close = (): void => {
    closers.delete(app);
    lifetime.abort();
    // A disposed app keeps the mark, so that a hot reload opens the inspector again.
    app.field.toggleAttribute('data-inspected', app.signal.aborted);
  };
  closers.set(app, close);
  app.field.toggleAttribute('data-inspected', true);
  app.signal.addEventListener('abort', close, { signal: lifetime.signal });
  openInspector(app, close, lifetime.signal);
  // Other parts of a page, such as online play, may have put their own things there.
  const page = window as { skitter?: object };
  page.skitter = Object.assign(page.skitter ?? {}, { simulation: app.simulation, engine, app });
}

/** Opens or closes the inspector. */
export function toggle(app: App): void {
  const close = closers.get(app);
  if (close) close();
  else open(app);
}
