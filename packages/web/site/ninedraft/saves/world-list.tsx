import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { exportSave, summary } from './export.ts';
import { type Copy, deleteCopy, earlierWorlds } from './store.ts';

interface RowProps {
  readonly title: string;
  readonly text: string;
  /** How the notice of an export names this world. */
  readonly which: string;
  onOpen(): void;
  onDelete?(): void;
}

function Row({ title, text, which, onOpen, onDelete }: RowProps): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);
  const about = useMemo(() => summary(text), [text]);
  const open = ({ currentTarget }: { currentTarget: Element }): void => {
    onOpen();
    currentTarget.closest('dialog')?.close();
  };
  // The choice that deletes takes the place of another button than Delete, so that a double click cancels.
  return (
    <li>
      <p>
        <b>{isDeleting ? 'Delete this world for good?' : title}</b> {about}
      </p>
      <div>
        {!isDeleting && (
          <button type="button" onClick={open}>
            Open
          </button>
        )}
        <button type="button" onClick={isDeleting ? onDelete : () => exportSave(text, which)}>
          {isDeleting ? 'Yes, delete' : 'Export'}
        </button>
        {onDelete && (
          <button type="button" onClick={() => setDeleting(!isDeleting)}>
            {isDeleting ? 'Cancel' : 'Delete'}
          </button>
        )}
      </div>
    </li>
  );
}

interface WorldListProps {
  /** The saved world, if it is not the one on screen. */
  readonly savedText?: string;
  /** The player chose an earlier world, or else the saved one. The dialog around the list then closes. */
  onOpen(copy?: Copy): void;
}

/** The worlds that are kept but not on screen. */
export function WorldList({ savedText, onOpen }: WorldListProps): JSX.Element {
  const [copies, setCopies] = useState(earlierWorlds.read);
  useLayoutEffect(() => {
    const shown = new AbortController();
    earlierWorlds.watch(setCopies, shown.signal);
    return () => shown.abort();
  }, []);
  return (
    <>
      <p>
        {copies.length > 0
          ? 'Opening one keeps your present world here in its place.'
          : 'None yet. A world that you replace, or leave unsaved, is kept here.'}
      </p>
      <ul class="worlds" data-scrolls>
        {savedText && (
          <Row title="Your saved world" text={savedText} which="your saved world" onOpen={() => onOpen()} />
        )}
        {copies.map((copy) => (
          <Row
            key={copy.id}
            title={new Date(copy.keptAtMs).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
            text={copy.text}
            which="an earlier world"
            onOpen={() => onOpen(copy)}
            onDelete={() => deleteCopy(copy.id)}
          />
        ))}
      </ul>
    </>
  );
}
