import { MAX_SAVE_CHARACTERS, type Ninedraft, readSave, type Save, writeSave } from '@skitter/game/ninedraft';
import type { App } from '@skitter/web';
import { ask } from '../../shell/dialog.tsx';
import { exportSave } from './export.ts';
import { createKeeper, type Keeper } from './keeper.ts';
import { type Copy, deleteCopy, keepCopy, savedWorld } from './store.ts';
import { WorldList } from './world-list.tsx';

/** What the player can do with worlds. Whatever replaces a world asks first, and keeps it among the earlier worlds. */
export interface Files extends Pick<Keeper, 'standing' | 'save' | 'backUp'> {
  newGame(): Promise<void>;
  /** Which world `exportWorld` writes, in words. */
  exported(): string;
  exportWorld(): void;
  importWorld(file: File): Promise<void>;
  showEarlierWorlds(): Promise<void>;
  /** Makes a world that stands apart the saved one. */
  keep(): Promise<void>;
  /** Goes back from such a world to the saved one. */
  goBack(): Promise<void>;
  exit(): Promise<void>;
}

/** A mounted game's files. There are none during a replay, which so touches no storage. */
export type FilesOf = (app: App<Ninedraft>) => Files | undefined;

export function createFilesOf(): FilesOf {
  let files: Files | undefined;
  return (app) => {
    if (app.live) files ??= createFiles(app);
    return app.status === 'replaying' ? undefined : files;
  };
}

const WHERE_KEPT = 'kept under Earlier worlds, in the File menu.';
const REPLACING = `Your present world is ${WHERE_KEPT}`;

const confirm = async (app: App<Ninedraft>, title: string, text: string, action: string): Promise<boolean> =>
  (await ask(app, title, <p>{text}</p>, ['Cancel', action])) === action;

/** Offers the file of a world that storage has no room for. Says whether the player took it. */
async function offerFile(app: App<Ninedraft>, text: string, which: string): Promise<boolean> {
  const advice = `This browser cannot keep a copy of ${which}. Export it as a file, or cancel and delete some earlier worlds.`;
  const isWanted = await confirm(app, 'No room for a copy', advice, 'Export and go on');
  if (isWanted) exportSave(text, which);
  return isWanted;
}

/** Puts the saved world out of harm's way, and says whether it may now be replaced. */
async function secureSavedWorld(app: App<Ninedraft>): Promise<boolean> {
  const stored = savedWorld.read();
  if (!stored || keepCopy(stored.text)) return true;
  if (!(await offerFile(app, stored.text, 'your saved world'))) return false;
  // Another tab may have saved while the question was open.
  return savedWorld.read()?.text === stored.text || secureSavedWorld(app);
}

function createFiles(app: App<Ninedraft>): Files {
  const { world } = app.simulation;
  let isLeaving = false;

  const keeper = createKeeper(app, async () => {
    const body = <p>Another tab has saved a newer world, so this one is no longer being saved.</p>;
    const load = 'Load the newer world';
    if ((await ask(app, 'Saved in another tab', body, ['Play on unsaved', load])) === load) await resume();
  });

  /** Puts the run on screen out of harm's way, and says whether it may now be left. */
  const secureRun = async (): Promise<boolean> => {
    keeper.save();
    return keeper.backUp() || offerFile(app, writeSave(world), 'the world on screen');
  };
  const resume = async (): Promise<void> => {
    if (await secureRun()) keeper.resume();
  };
  const begin = (save: Save | null): void => {
    app.restart({ options: { ...world.options, save } });
    keeper.adopt();
    app.paused = false;
    app.input.press('start');
    app.step();
  };
  const replace = async (save: Save | null): Promise<boolean> => {
    keeper.save();
    // Unless it stands apart, the run is the saved world, and one copy does for both.
    const isSafe = (keeper.standing() !== 'apart' || (await secureRun())) && (await secureSavedWorld(app));
    if (isSafe) begin(save);
    return isSafe;
  };
  const read = async (text: string | Promise<string>, title: string): Promise<Save | undefined> => {
    try {
      return readSave(await text);
    } catch (error) {
      await ask(app, title, <p>{(error as Error).message} Your world has not changed.</p>);
    }
  };
  const exported = (): string => {
    if (keeper.standing() !== 'apart') return 'your world';
    return savedWorld.read() ? 'the world on screen, not your saved one' : 'the world on screen';
  };

  // A replay may be at any moment of the run, its title too.
  const askBeforeLeaving = (event: Event): void => {
    if (!isLeaving && (app.status === 'replaying' || world.state.mode !== 'title')) event.preventDefault();
  };
  addEventListener('beforeunload', askBeforeLeaving, { signal: app.signal });
  // The Back button can bring this very page to life again.
  addEventListener('pageshow', () => (isLeaving = false), { signal: app.signal });

  return {
    standing: keeper.standing,
    save: keeper.save,
    backUp: keeper.backUp,
    exported,
    exportWorld() {
      keeper.save();
      exportSave(writeSave(world), exported());
    },
    async newGame() {
      if (await confirm(app, 'Start a new game?', REPLACING, 'New Game')) await replace(null);
    },
    async importWorld(file) {
      // A file of any size is refused after reading just too much of it.
      const save = await read(file.slice(0, MAX_SAVE_CHARACTERS + 4).text(), 'Could not import');
      if (save && (await confirm(app, 'Import this world?', REPLACING, 'Import'))) await replace(save);
    },
    async showEarlierWorlds() {
      const savedText = keeper.standing() === 'apart' ? savedWorld.read()?.text : undefined;
      let choice: { copy?: Copy } | undefined;
      await ask(app, 'Earlier worlds', <WorldList savedText={savedText} onOpen={(copy) => (choice = { copy })} />);
      if (!choice) return;
      if (!choice.copy) return resume();
      const save = await read(choice.copy.text, 'Could not open');
      if (save && (await replace(save)) && keeper.standing() === 'kept') deleteCopy(choice.copy.id);
    },
    async keep() {
      const fate = `It becomes your saved world. The one that is saved now is ${WHERE_KEPT}`;
      if (!(await confirm(app, 'Keep this world?', fate, 'Keep')) || !(await secureSavedWorld(app))) return;
      // A rewound run is never saved, so its world goes on in a new one.
      if (app.live) keeper.adopt();
      else begin(readSave(writeSave(world)));
    },
    async goBack() {
      if (await confirm(app, 'Go back to your saved world?', `What you played in this one is ${WHERE_KEPT}`, 'Go back'))
        await resume();
    },
    async exit() {
      keeper.save();
      const isKept = keeper.standing() === 'kept';
      const fate = isKept ? 'Your world will be here when you come back.' : 'This world is not your saved one.';
      isLeaving = (await confirm(app, 'Exit Ninedraft?', fate, 'Exit')) && (await secureRun());
      if (isLeaving) location.assign('../');
    },
  };
}
