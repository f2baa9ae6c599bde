import type { Ninedraft } from '@skitter/game/ninedraft';
import { type App, type View, whileLive } from '@skitter/web';
import { createFiles, type Files } from './files.tsx';
import { keepGoals } from './progress.ts';

const SAVE_EVERY_TICKS = 300;

/** A mounted game's files. There are none while it is not live, so a replay touches no storage and asks nothing. */
export type FilesOf = (app: App<Ninedraft>) => Files | undefined;

export function createFilesOf(): FilesOf {
  let files: Files | undefined;
  return (app) => {
    if (!app.live) return undefined;
    files ??= createFiles(app);
    return files;
  };
}

/** The view that saves every few seconds, and when the tab is hidden or closed. */
export const autosave = (filesOf: FilesOf): View<Ninedraft> =>
  whileLive<Ninedraft>((app) => {
    const save = (): void => filesOf(app)?.save();
    for (const type of ['visibilitychange', 'pagehide']) addEventListener(type, save, { signal: app.signal });
    let savedTick = 0;
    return {
      name: 'autosave',
      draw({ world, events }) {
        if (events.some(({ type }) => type === 'goalReached')) keepGoals(world.state.achieved.length);
        // The death screen leads to the replay, during which nothing is saved.
        const hasDied = events.some(({ type }) => type === 'died');
        if (!hasDied && Math.abs(world.tick - savedTick) < SAVE_EVERY_TICKS) return;
        savedTick = world.tick;
        save();
      },
    };
  });
