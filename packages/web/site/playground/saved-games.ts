import { createStore, type Store } from '@skitter/web';
import * as v from 'valibot';

const SavedGames = v.array(v.object({ id: v.string(), code: v.string(), editedAtMs: v.pipe(v.number(), v.finite()) }));

/** The author's games, the last edited first. */
export type SavedGames = v.InferOutput<typeof SavedGames>;

/** The game in the editor. An example or a shared game has no `id` until it is edited. */
export interface Draft {
  readonly id?: string;
  readonly code: string;
}

export const openSavedGames = (saveCopy: () => void): Store<SavedGames> =>
  createStore<SavedGames>({
    key: 'skitter.playground',
    title: 'your games',
    initial: [],
    parse: (data) => v.parse(SavedGames, data),
    saveCopy,
  });

/**
 * Stores an edit of a draft, and gives the new draft. An edit replaces only the text that it was made from: if another
 * tab has changed that game meanwhile, it becomes a new game.
 */
export function saveEdit(store: Store<SavedGames>, draft: Draft, code: string): Draft {
  const editedAtMs = Date.now();
  const newId = editedAtMs.toString(36) + Math.random().toString(36).slice(2, 6);
  let id = newId;
  store.update((games) => {
    const stored = games.find((game) => game.id === draft.id);
    id = stored?.code === draft.code ? stored.id : newId;
    return [{ id, code, editedAtMs }, ...games.filter((game) => game.id !== id)];
  });
  return { id, code };
}
