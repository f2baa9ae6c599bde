import type { Ninedraft } from '@skitter/game/ninedraft';
import { type App, followArrows } from '@skitter/web';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { onChosenFile } from '../../shell/chosen-file.ts';
import type { Files } from '../saves/files.tsx';

/** The game waits while the menu is open. It is no `popover`, since Safari 16 has none. */
export function FileMenu({ app, files }: { readonly app: App<Ninedraft>; readonly files: Files }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const entries = {
    'New Game': files.newGame,
    Export: files.exportWorld,
    Import: () => picker.current?.click(),
    'Earlier worlds': files.showEarlierWorlds,
    ...(files.standing() === 'apart' && { 'Keep this world': files.keep, 'Back to saved world': files.goBack }),
    Exit: files.exit,
  };
  const close = (): void => {
    setOpen(false);
    if (holder.current?.contains(document.activeElement)) app.field.focus();
  };

  useLayoutEffect(() => {
    if (!isOpen) return;
    const open = new AbortController();
    const { signal } = open;
    signal.addEventListener('abort', app.wait());
    holder.current?.querySelector<HTMLElement>('[role=menuitem]')?.focus();
    addEventListener('keydown', ({ key }) => key === 'Escape' && close(), { signal });
    addEventListener('pointerdown', ({ target }) => holder.current?.contains(target as Node) || close(), { signal });
    return () => open.abort();
  }, [isOpen]);

  const choose = (action: () => unknown): void => {
    close();
    action();
  };
  return (
    <div class="file" ref={holder}>
      <button type="button" aria-haspopup="menu" aria-expanded={isOpen} onClick={isOpen ? close : () => setOpen(true)}>
        File
      </button>
      {isOpen && (
        <div id="file-menu" role="menu" aria-label="File" onKeyDown={followArrows}>
          {Object.entries(entries).map(([label, action]) => (
            <button
              key={label}
              type="button"
              role="menuitem"
              aria-label={label}
              aria-describedby={label === 'Export' ? 'exported' : undefined}
              onClick={() => choose(action)}
            >
              {label} {label === 'Export' && <small id="exported">{files.exported()}</small>}
            </button>
          ))}
        </div>
      )}
      <input type="file" hidden ref={picker} onChange={onChosenFile(files.importWorld)} />
    </div>
  );
}
