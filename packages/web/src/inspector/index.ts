import * as engine from '@skitter/engine';
import type { App } from '../app/app.ts';
import { openInspector } from './inspector.ts';

const TOGGLE = 'skitterinspect';

/** Opens or closes the inspector. */
export function toggle(app: App): void {
  const { field, simulation } = app;
  // An open inspector cancels the event as it closes.
  if (app.signal.aborted || !field.dispatchEvent(new Event(TOGGLE, { cancelable: true }))) return;
  const open = new AbortController();
  const { signal } = open;
  const close = (event?: Event): void => {
    event?.preventDefault();
    open.abort();
  };
  field.addEventListener(TOGGLE, close, { signal });
  app.signal.addEventListener('abort', close, { signal });
  openInspector(app, close, signal);
  Object.assign(window, { skitter: { simulation, engine, app } });
}
