import { MAX_SAVE_CHARACTERS, type Ninedraft, readSave, type Save, seedOf, writeSave } from '@skitter/game/ninedraft';
import { type App, download } from '@skitter/web';
import { ask } from '../../shell/dialog.tsx';
import { createKeeper, type Standing } from './keeper.ts';

/** What the player can do with worlds. Whatever would lose one asks first. */
export interface Files {
  standing(): Standing;
  save(): void;
  newGame(): Promise<void>;
  exportWorld(): void;
  importWorld(file: File): Promise<void>;
  /** Keeps a world that stands apart, in place of the saved one. */
  keep(): Promise<void>;
  /** Goes back from such a world to the saved one. */
  goBack(): Promise<void>;
  exit(): Promise<void>;
}

/** A mounted game's files. There are none during a replay, which so touches no storage and asks nothing. */
export type FilesOf = (app: App<Ninedraft>) => Files | undefined;

export function createFilesOf(): FilesOf {
  let files: Files | undefined;
  return (app) => {
    if (app.live) files ??= createFiles(app);
    return app.driver ? undefined : files;
  };
}

function createFiles(app: App<Ninedraft>): Files {
  const { world } = app.simulation;
  let isLeaving = false;

  const confirm = async (title: string, text: string, action: string): Promise<boolean> =>
    (await ask(app, title, <p>{text}</p>, ['Cancel', action])) === action;

  const keeper = createKeeper(app, async () => {
    const body = (
      <p>
        Another tab has saved a newer world, so this one is no longer being saved. You can still keep it from the File
        menu.
      </p>
    );
    const load = 'Load the newer world';
    if ((await ask(app, 'Saved in another tab', body, ['Play on unsaved', load])) === load) keeper.resume();
  });

  const replace = (save: Save | null): void => {
    app.restart({ options: { ...world.options, save } });
    keeper.adopt();
    app.paused = false;
    app.input.press('start');
    app.step();
  };
  const LOSS = 'It replaces your saved world. Export that first if you want a copy.';

  const askBeforeLeaving = (event: Event): void => {
    if (app.live && !isLeaving && world.state.mode !== 'title') event.preventDefault();
  };
  addEventListener('beforeunload', askBeforeLeaving, { signal: app.signal });

  return {
    standing: keeper.standing,
    save: keeper.save,
    async newGame() {
      if (await confirm('Start a new game?', LOSS, 'New Game')) replace(null);
    },
    exportWorld: () => download(`ninedraft-${seedOf(world)}.json`, writeSave(world)),
    async importWorld(file) {
      let save: Save;
      try {
        // A file of any size is refused after reading just too much of it.
        save = readSave(await file.slice(0, MAX_SAVE_CHARACTERS + 4).text());
      } catch (error) {
        await ask(app, 'Could not import', <p>{(error as Error).message} Your world has not changed.</p>);
        return;
      }
      if (await confirm('Import this world?', LOSS, 'Import')) replace(save);
    },
    async keep() {
      if (!(await confirm('Keep this world?', 'It replaces your saved world, which is then lost.', 'Keep'))) return;
      // A rewound run is never saved, so its world goes on in a new one.
      if (app.live) keeper.adopt();
      else replace(readSave(writeSave(world)));
    },
    async goBack() {
      if (await confirm('Go back to your saved world?', 'This one is not saved, and will be lost.', 'Go back'))
        keeper.resume();
    },
    async exit() {
      keeper.save();
      const fate =
        keeper.standing() === 'kept' ? 'Your world will be here when you come back.' : 'This world is not saved.';
      isLeaving = await confirm('Exit Ninedraft?', fate, 'Exit');
      if (isLeaving) location.assign('../');
      // The Back button can bring this very page to life again.
      addEventListener('pageshow', () => (isLeaving = false), { once: true, signal: app.signal });
    },
  };
}
