import { readSave } from '@skitter/game/ninedraft';
import { createStore } from '@skitter/web';
import { nullable, number, object, parse, string } from 'valibot';

/** `revision` is new with each write, which lets a tab see that another one has written since. */
const Stored = nullable(object({ revision: number(), text: string() }));

/** The player's one saved world. */
export const savedWorld = createStore<{ revision: number; text: string } | null>({
  key: 'skitter.ninedraft.world',
  title: 'your world',
  initial: null,
  parse(data) {
    const stored = parse(Stored, data);
    if (stored) readSave(stored.text);
    return stored;
  },
});
