import { library } from 'virtual:playground';
import { download, type Store } from '@skitter/web';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../shell/dialog.tsx';
import { EXAMPLES } from './examples.ts';
import { gamePage, headingOf } from './game-page.ts';
import { packGame } from './links.ts';
import type { SavedGames } from './saved-games.ts';

/** A link to a game, which closes the dialog that it is in. */
function Choice({ href, title, summary }: Record<'href' | 'title' | 'summary', string>): JSX.Element {
  return (
    <a class="choice" href={href} onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
      <b>{title}</b> <span>{summary}</span>
    </a>
  );
}

export function showExamples(): void {
  const groups = [true, false].map((areWhole) => (
    <section key={areWhole} class="choices">
      <h3>{areWhole ? 'Whole games' : 'One idea each'}</h3>
      {EXAMPLES.filter(({ isWholeGame }) => isWholeGame === areWhole).map(({ name, title, summary }) => (
        <Choice key={name} href={`#example=${name}`} title={title} summary={summary} />
      ))}
    </section>
  ));
  ask(undefined, 'Examples', groups);
}

function MyGames({ store }: { readonly store: Store<SavedGames> }): JSX.Element {
  const [games, setGames] = useState(store.read);
  const remove = async ({ id, code }: SavedGames[number]): Promise<void> => {
    const question = <p>“{headingOf(code).title}” will be gone for good.</p>;
    if ((await ask(undefined, 'Delete this game?', question, ['Keep', 'Delete'])) !== 'Delete') return;
    // If another tab has edited it meanwhile, it is no longer the game that was shown.
    store.update((all) => all.filter((game) => game.id !== id || game.code !== code));
    setGames(store.read());
  };
  return (
    <section class="choices mine">
      <p class="hint">Whatever you edit is kept here, in this browser. A game's first line names it.</p>
      <Choice href="#new" title="New game" summary="Begin again from the first game." />
      {games.map((game) => {
        const { title } = headingOf(game.code);
        const edited = new Date(game.editedAtMs).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
        return (
          <div key={game.id}>
            <Choice href={`#game=${game.id}`} title={title} summary={`Edited ${edited}`} />
            <button type="button" aria-label={`Delete ${title}`} onClick={() => remove(game)}>
              Delete
            </button>
          </div>
        );
      })}
    </section>
  );
}

export const showMyGames = (store: Store<SavedGames>): unknown => ask(undefined, 'My games', <MyGames store={store} />);

export async function share(code: string): Promise<void> {
  const link = new URL(`./#code=${await packGame(code)}`, location.href).href;
  // There is no clipboard on plain HTTP, and a browser may refuse it.
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  ask(
    undefined,
    'Share this game',
    <>
      <p>{isCopied ? 'The link is copied.' : 'Copy this link.'} It holds the whole game, as it is now.</p>
      <input class="link" readOnly aria-label="Link" value={link} onFocus={(event) => event.currentTarget.select()} />
    </>,
  );
}

export function downloadGame(code: string): void {
  const words = headingOf(code).title.match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  download(`${words.join('-').toLowerCase()}.html`, gamePage(code, library));
}
