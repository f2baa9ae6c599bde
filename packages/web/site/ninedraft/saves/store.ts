import { readSave } from '@skitter/game/ninedraft';
import { createStore, type Store } from '@skitter/web';
import { array, type InferOutput, nullable, number, object, parse, string } from 'valibot';
import { exportSave } from './export.ts';

/** `revision` is new with each write, which lets a tab see that another one has written since. */
const Stored = nullable(object({ revision: number(), text: string() }));

/** The saved world: the one that the page opens. */
export const savedWorld: Store<InferOutput<typeof Stored>> = createStore<InferOutput<typeof Stored>>({
  key: 'skitter.ninedraft.world',
  title: 'your world',
  initial: null,
  saveCopy() {
    const stored = savedWorld.read();
    if (stored) exportSave(stored.text, 'your world');
  },
  parse(data) {
    const stored = parse(Stored, data);
    if (stored) readSave(stored.text);
    return stored;
  },
});

const Copy = object({ id: number(), keptAtMs: number(), text: string() });
export type Copy = InferOutput<typeof Copy>;

/**
 * Every world that was replaced or left unsaved, newest first. Only the player deletes one. A text is checked when it is
 * listed, so that one damaged world does not take the others with it.
 */
export const earlierWorlds = createStore<readonly Copy[]>({
  key: 'skitter.ninedraft.earlier',
  title: 'your earlier worlds',
  initial: [],
  // The saved world's store says for both how long they last.
  persist: false,
  parse: (data) => parse(array(Copy), data),
});

export function deleteCopy(id: number): void {
  earlierWorlds.update((copies) => copies.filter((copy) => copy.id !== id));
}

/** Puts a world among the earlier ones, in place of the copy with this id, and says whether the browser stored it. */
export function keepCopy(text: string, id = Math.random()): boolean {
  const before = earlierWorlds.read();
  if (before.some((copy) => copy.text === text)) return true;
  const others = (copies: readonly Copy[]): Copy[] => copies.filter((copy) => copy.id !== id);
  if (earlierWorlds.update((copies) => [{ id, keptAtMs: Date.now(), text }, ...others(copies)])) return true;
  // A store remembers what it could not write, and the list must show only what is really kept.
  earlierWorlds.update((copies) => [...before.filter((copy) => copy.id === id), ...others(copies)]);
  return false;
}
