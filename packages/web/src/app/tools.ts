// The tools that any game can call for, each a download of its own. Going through this small file keeps the list of their
// parts out of the game's first download.
import type { App } from './app.ts';

export const inspect = (app: App, how: 'open' | 'toggle'): Promise<void> =>
  import('../inspector/index.ts').then((inspector) => inspector[how](app), console.error);

export const saveReplay = async (app: App): Promise<unknown> =>
  (await import('../history/save-replay.ts')).saveReplay(app);
