import { notify } from '../dom/notify.ts';
import { browserDurability, type Durability, hasPersistence, isFirstWarning } from './durability.ts';
import { type Envelope, type Format, openEnvelope, setAside } from './envelope.ts';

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
  /** Gives the player the data as a file. A notice that saving fails, or will not last, then has a button for it. */
  saveCopy?(): void;
  /** False for trifles such as settings: the store neither asks for persistent storage nor warns that it will not last. */
  readonly persist?: boolean;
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
  watch(listener: (value: V, change: { readonly fromOtherTab: boolean }) => void, signal?: AbortSignal): void;
  /** How long the value will be kept, as far as is known. */
  durability(): Durability;
}

/** A store's options, and what it knows of the storage behind it. */
interface StoreState<V> extends Omit<StoreOptions<V>, 'migrations' | 'parse'>, Format<V> {
  known: Envelope<V>;
  /** The stored text that `known` stands for, or stands in for while it cannot be written. */
  knownText: string | null;
  /** False while the key holds data that has been neither understood nor set aside. */
  isWritable: boolean;
  /** Whether the last attempt to use the storage failed. */
  hasFailed: boolean;
  isPersistent: boolean;
  hasAskedToPersist: boolean;
  /** The messages that the player has had. */
  readonly reported: Set<string>;
}

/** Tabs see each other's writes late. For this long, a tab makes an update again if another tab wrote over it. */
const RACE_MS = 3000;

const isWithin = (id: string, milliseconds: number): boolean => Date.now() - Number.parseFloat(id) < milliseconds;

function parseNumber(data: unknown): number {
  if (typeof data !== 'number') throw new Error('not a number');
  return data;
}

function report<V>({ reported, onProblem }: StoreState<V>, message: string, saveCopy?: () => void): void {
  if (reported.has(message)) return;
  reported.add(message);
  if (onProblem) onProblem(message);
  else notify(message, saveCopy && { text: 'Save a copy', onClick: saveCopy });
}

function reportFailure<V>(state: StoreState<V>): void {
  state.hasFailed = true;
  report(state, `This browser cannot save ${state.title}: its storage is full or turned off.`, state.saveCopy);
}

/** Takes in stored text that the store has not seen before. */
function load<V>(state: StoreState<V>, text: string | null): void {
  const { key, title, initial } = state;
  state.knownText = text;
  state.known = { version: state.known.version, writes: [], data: initial };
  state.isWritable = text === null;
  if (text === null) return;
  try {
    const opened = openEnvelope(text, state);
    state.isWritable = !!opened;
    if (opened) state.known = opened;
    else report(state, `A newer version of this game saved ${title}. Reload to update; until then nothing is saved.`);
  } catch (error) {
    setAside(key, text);
    load(state, null);
    report(
      state,
      `Could not read ${title} (${(error as Error).message}). The damaged data was set aside, not deleted.`,
    );
  }
}

function read<V>(state: StoreState<V>): V {
  try {
    const text = localStorage.getItem(state.key);
    if (text !== state.knownText) load(state, text);
  } catch {
    reportFailure(state);
  }
  return state.known.data;
}

function write<V>(state: StoreState<V>, change: (value: V) => V, id: string): boolean {
  const data = change(read(state));
  const { version, writes } = state.known;
  const next = { version, writes: [...writes.filter((old) => isWithin(old, 2 * RACE_MS)), id], data };
  const text = JSON.stringify(next);
  try {
    openEnvelope(text, state);
  } catch (cause) {
    throw new Error(`Cannot save ${state.title}: ${(cause as Error).message}`, { cause });
  }
  state.known = next;
  if (!state.isWritable) return false;
  try {
    localStorage.setItem(state.key, text);
    state.knownText = text;
    state.hasFailed = false;
  } catch {
    reportFailure(state);
  }
  return !state.hasFailed;
}

/** Asks the browser to keep the storage, and tells the player if it will not. */
async function askToPersist<V>(state: StoreState<V>): Promise<void> {
  state.hasAskedToPersist = true;
  state.isPersistent ||= await hasPersistence('persist');
  const durability = browserDurability(state.isPersistent);
  if (durability === 'lasting' || !isFirstWarning(state.key)) return;
  const when = durability === 'week' ? 'after seven days without a visit' : 'when it closes';
  report(state, `This browser deletes ${state.title} ${when}.`, state.saveCopy);
}

/** Calls back when another tab may have changed a key. A page in the back/forward cache misses `storage` events. */
function onOtherTab(key: string, listener: () => void, signal?: AbortSignal): void {
  addEventListener('storage', (event) => (event.key ?? key) === key && listener(), { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && listener(), { signal });
}

/**
 * Makes a store. One that holds a number, such as a best score, needs no `parse`.
 *
 * @example
 * const best = createStore({ key: 'breakout.best', title: 'your best score', initial: 0 });
 * best.update((old) => Math.max(old, score));
 */
export function createStore<V>(options: StoreOptions<V>): Store<V>;
export function createStore(options: Omit<StoreOptions<number>, 'parse'>): Store<number>;
export function createStore<V>(options: Omit<StoreOptions<V>, 'parse'> & Partial<StoreOptions<V>>): Store<V> {
  const { key, initial, parse = parseNumber as never, migrations = [], persist = true } = options;
  if (parse === parseNumber && typeof initial !== 'number') {
    throw new TypeError(`The store "${key}" needs a parse function, since it does not hold a number.`);
  }
  const state: StoreState<V> = {
    ...options,
    parse,
    migrations,
    known: { version: migrations.length + 1, writes: [], data: initial },
    knownText: null,
    isWritable: true,
    hasFailed: false,
    isPersistent: false,
    hasAskedToPersist: false,
    reported: new Set(),
  };
  hasPersistence('persisted').then((isPersistent) => (state.isPersistent ||= isPersistent));
  const updates = new EventTarget();
  const apply = (change: (value: V) => V, id: string): boolean => {
    const isStored = write(state, change, id);
    if (isStored && persist && !state.hasAskedToPersist) askToPersist(state);
    updates.dispatchEvent(new Event('update'));
    return isStored;
  };

  return {
    read: () => read(state),
    update(change) {
      const id = `${Date.now()} ${Math.random().toString(36).slice(2)}`;
      const redoIfLost = (): void => {
        read(state);
        const { writes } = state.known;
        // A tab in the background gets its timers late, so the time is checked here too.
        if (writes.length && !writes.includes(id) && isWithin(id, RACE_MS)) apply(change, id);
      };
      const isStored = apply(change, id);
      onOtherTab(key, redoIfLost, AbortSignal.timeout(RACE_MS));
      return isStored;
    },
    watch(listener, signal) {
      updates.addEventListener('update', () => listener(read(state), { fromOtherTab: false }), { signal });
      onOtherTab(key, () => listener(read(state), { fromOtherTab: true }), signal);
    },
    durability() {
      read(state);
      return state.hasFailed || !state.isWritable ? 'memory' : browserDurability(state.isPersistent);
    },
  };
}
