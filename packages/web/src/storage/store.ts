import { notify } from '../dom/notify.ts';

export interface StoreOptions<V> {
  /** The name in `localStorage`. Begin it with your game's id, since other games can share the origin. */
  readonly key: string;
  /** What the data is to the player, for messages: "your scores". */
  readonly title: string;
  /** The value before anything is stored. */
  readonly initial: V;
  /** Gives back the data if it is sound, and throws if not. */
  parse(data: unknown): V;
  /** `migrations[0]` turns version 1 into version 2, and so on. The format's version is their number plus one. */
  readonly migrations?: readonly ((old: never) => unknown)[];
  /** Tells the player about a problem. Default: `notify`. */
  onProblem?(message: string): void;
}

/** One versioned value that outlives the page. Where it cannot be stored, it lives in memory and the player is told. */
export interface Store<V> {
  read(): V;
  /**
   * Changes the newest stored value, and says whether the result was stored. `change` may run again if another tab wrote
   * at the same moment. If `parse` would not take the result back, this throws and changes nothing.
   */
  update(change: (value: V) => V): boolean;
  /** Calls back after each change, from this tab or another, until `signal` aborts. */
  watch(listener: (value: V) => void, signal?: AbortSignal): void;
}

interface Envelope<V> {
  readonly version: number;
  /** The ids of the latest updates that the data includes. Each starts with its time. */
  readonly writes: readonly string[];
  readonly data: V;
}

/** Tabs see each other's writes late. For this long, a tab makes an update again if another tab wrote over it. */
const RACE_MS = 3000;

const isWithin = (id: string, milliseconds: number): boolean => Date.now() - Number.parseFloat(id) < milliseconds;

function parseNumber(data: unknown): number {
  if (typeof data !== 'number') throw new Error('not a number');
  return data;
}

/** Makes a store. One that holds a number, such as a best score, needs no `parse`. */
export function createStore<V>(options: StoreOptions<V>): Store<V>;
export function createStore(options: Omit<StoreOptions<number>, 'parse'>): Store<number>;
export function createStore<V>({
  key,
  title,
  initial,
  parse = parseNumber as never,
  migrations = [],
  onProblem = notify,
}: Omit<StoreOptions<V>, 'parse'> & Partial<StoreOptions<V>>): Store<V> {
  if (parse === parseNumber && typeof initial !== 'number') {
    throw new TypeError(`The store "${key}" needs a parse function, since it does not hold a number.`);
  }
  const version = migrations.length + 1;
  const changes = new EventTarget();
  const told = new Set<string>();
  let known: Envelope<V> = { version, writes: [], data: initial };
  /** The stored text that `known` stands for, or stands in for while it cannot be written. */
  let knownText: string | null = null;
  let isWritable = true;

  const tell = (message: string): void => void (told.has(message) || (told.add(message) && onProblem(message)));
  const cannotSave = (): void => tell(`This browser cannot save ${title}: its storage is full or turned off.`);

  const open = (text: string): Envelope<V> | undefined => {
    const { version: found, writes, data } = JSON.parse(text);
    if (!Number.isInteger(found) || found < 1) throw new Error('no version');
    if (found > version) return undefined;
    const migrated = migrations.slice(found - 1).reduce((old, migrate) => migrate(old as never), data);
    return { version, writes: Array.isArray(writes) ? writes : [], data: parse(migrated) };
  };

  const setAside = (text: string, reason: string): void => {
    let copy = 1;
    while ((localStorage.getItem(`${key}.damaged-${copy}`) ?? text) !== text) copy++;
    localStorage.setItem(`${key}.damaged-${copy}`, text);
    localStorage.removeItem(key);
    knownText = null;
    isWritable = true;
    tell(`Could not read ${title} (${reason}). The damaged data was set aside, not deleted.`);
  };

  const read = (): V => {
    try {
      const text = localStorage.getItem(key);
      if (text === knownText) return known.data;
      knownText = text;
      known = { version, writes: [], data: initial };
      // Nothing is written over data that has been neither understood nor set aside.
      isWritable = text === null;
      if (text === null) return initial;
      try {
        const opened = open(text);
        isWritable = !!opened;
        if (opened) known = opened;
        else tell(`A newer version of this game saved ${title}. Reload to update; until then nothing is saved.`);
      } catch (error) {
        setAside(text, (error as Error).message);
      }
    } catch {
      cannotSave();
    }
    return known.data;
  };

  const write = (change: (value: V) => V, id: string): boolean => {
    const data = change(read());
    const next = { version, writes: [...known.writes.filter((old) => isWithin(old, 2 * RACE_MS)), id], data };
    const text = JSON.stringify(next);
    try {
      open(text);
    } catch (cause) {
      throw new Error(`Cannot save ${title}: ${(cause as Error).message}`, { cause });
    }
    known = next;
    try {
      if (!isWritable) return false;
      localStorage.setItem(key, text);
      knownText = text;
      return true;
    } catch {
      cannotSave();
      return false;
    } finally {
      changes.dispatchEvent(new Event('change'));
    }
  };

  const onOtherTab = (listener: (event: StorageEvent) => void, signal?: AbortSignal): void =>
    addEventListener('storage', (event) => (event.key ?? key) === key && listener(event), { signal });

  return {
    read,
    update(change) {
      const id = `${Date.now()} ${Math.random().toString(36).slice(2)}`;
      const race = new AbortController();
      setTimeout(() => race.abort(), RACE_MS);
      onOtherTab(({ newValue }) => {
        read();
        const { writes } = known;
        // A tab in the background gets its timers late.
        if (newValue && writes.length && !writes.includes(id) && isWithin(id, RACE_MS)) write(change, id);
      }, race.signal);
      return write(change, id);
    },
    watch(listener, signal) {
      const call = (): void => listener(read());
      changes.addEventListener('change', call, { signal });
      onOtherTab(call, signal);
    },
  };
}
