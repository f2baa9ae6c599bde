import { currentGoal, GOALS, type Goal, type Ninedraft, type NinedraftWorld } from '@skitter/game/ninedraft';
import type { App, View } from '@skitter/web';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { onChosenFile } from '../../shell/chosen-file.ts';
import { panel } from '../../shell/panel.ts';
import type { Shell } from '../../shell/shell.tsx';
import { ITEM_PICTURES } from '../art/items.ts';
import { followArrows } from '../input/focus.ts';
import type { Files, FilesOf } from '../saves/files.tsx';

/** The game waits while the menu is open. */
function FileMenu({ app, files }: { readonly app: App<Ninedraft>; readonly files: Files }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const resume = useRef<(() => void) | undefined>(undefined);
  const entries = {
    'New Game': files.newGame,
    Export: files.exportWorld,
    Import: () => picker.current?.click(),
    ...(files.standing() === 'apart' && { 'Keep this world': files.keep, 'Back to saved world': files.goBack }),
    Exit: files.exit,
  };
  const toggled = (): void => {
    const isOpen = menu.current?.matches(':popover-open');
    resume.current?.();
    resume.current = isOpen ? app.wait() : undefined;
    if (isOpen) menu.current?.querySelector('button')?.focus();
    else if (document.activeElement?.closest('.file')) app.field.focus();
  };
  const chose = (action: () => unknown): void => {
    menu.current?.hidePopover();
    app.field.focus();
    action();
  };
  return (
    <div class="file">
      <button type="button" popovertarget="file-menu" aria-haspopup="menu">
        File
      </button>
      <div
        id="file-menu"
        popover="auto"
        role="menu"
        aria-label="File"
        ref={menu}
        onToggle={toggled}
        onKeyDown={followArrows}
      >
        {Object.entries(entries).map(([label, action]) => (
          <button key={label} type="button" role="menuitem" onClick={() => chose(action)}>
            {label}
          </button>
        ))}
      </div>
      <input type="file" hidden ref={picker} onChange={onChosenFile(files.importWorld)} />
    </div>
  );
}

function Hint({ goal, reached }: { readonly goal: Goal | null; readonly reached: number }): JSX.Element {
  const pictures: Partial<Record<string, string>> = ITEM_PICTURES;
  return (
    <p class="goal" aria-live="polite">
      <img key={goal?.id} src={pictures[goal?.make ?? goal?.mine ?? 'diamond_pickaxe']} alt="" />
      <span>
        <b>{goal ? `${goal.title} (${reached}/${GOALS.length})` : 'A diamond pickaxe!'}</b>{' '}
        {goal?.hint ?? 'The world is yours now. Build something grand.'}
      </span>
    </p>
  );
}

/** The File menu, the current goal, and a warning while the world is not being saved. */
export const menuBar = (shell: Shell, filesOf: FilesOf): View<Ninedraft> =>
  panel(
    shell.hud,
    (world: NinedraftWorld, app: App<Ninedraft>) => ({
      goal: currentGoal(world),
      reached: world.state.achieved.length,
      isKept: !!app.driver || filesOf(app)?.standing() === 'kept',
      standing: filesOf(app)?.standing(),
    }),
    ({ goal, reached, isKept }, app) => {
      const files = filesOf(app);
      return (
        <>
          {files && <FileMenu app={app} files={files} />}
          {!isKept && <b class="unsaved">Not saved</b>}
          <Hint goal={goal} reached={reached} />
        </>
      );
    },
  );
