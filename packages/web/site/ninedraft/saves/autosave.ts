import type { Ninedraft } from '@skitter/game/ninedraft';
import { type View, whileLive } from '@skitter/web';
import type { FilesOf } from './files.tsx';
import { keepGoals } from './progress.ts';

const SAVE_EVERY_TICKS = 300;

/** The view that saves every few seconds. When the tab is hidden or closed, it also keeps a copy of an unsaved world. */
export const autosave = (filesOf: FilesOf): View<Ninedraft> =>
  whileLive<Ninedraft>((app) => {
    const secure = (): void => {
      filesOf(app)?.save();
      filesOf(app)?.backUp();
    };
    for (const type of ['visibilitychange', 'pagehide']) addEventListener(type, secure, { signal: app.signal });
    let savedTick = 0;
    return {
      name: 'autosave',
      dispose: () => filesOf(app)?.save(),
      draw({ world, events }) {
        if (events.some(({ type }) => type === 'goalReached')) keepGoals(world.state.achieved.length);
        // The death screen leads to the replay, during which nothing is saved.
        if (events.some(({ type }) => type === 'died')) secure();
        if (Math.abs(world.tick - savedTick) < SAVE_EVERY_TICKS) return;
        savedTick = world.tick;
        filesOf(app)?.save();
      },
    };
  });
