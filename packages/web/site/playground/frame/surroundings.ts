import { LOOP_GUARD, MAX_LOG_LINES, MAX_TEXT_LENGTH } from '../protocol.ts';

const MAX_BUSY_MS = 2000;
/** Reading the clock on every turn would slow a game's loops. */
const TURNS_PER_CHECK = 256;
/** A longer gap between two checks counts as this much, since it may be a breakpoint or a sleeping device. */
const MAX_GAP_MS = 250;

/** Defines the function that a game's loops call. It throws once they have kept the frame busy for too long. */
export function guardLoops(): void {
  let turns = 0;
  let busyMs = 0;
  let lastCheckMs: number | undefined;
  const guard = (): void => {
    if (++turns < TURNS_PER_CHECK) return;
    turns = 0;
    const nowMs = Date.now();
    // A timer runs only once the present work is over.
    if (lastCheckMs === undefined) setTimeout(() => ([lastCheckMs, busyMs] = [undefined, 0]));
    else busyMs += Math.min(nowMs - lastCheckMs, MAX_GAP_MS);
    lastCheckMs = nowMs;
    if (busyMs > MAX_BUSY_MS) {
      throw new Error(`This loop was still running after ${MAX_BUSY_MS / 1000} seconds. Does it ever end?`);
    }
  };
  Object.defineProperty(window, LOOP_GUARD, { value: guard });
}

/** A sandboxed frame has no storage. This stands in for it until the frame closes, so that `createStore` works. */
export function lendStorage(): void {
  const items = new Map<string, string>();
  const storage: Storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(`${key}`) ?? null,
    setItem: (key, value) => void items.set(`${key}`, `${value}`),
    removeItem: (key) => void items.delete(`${key}`),
    clear: () => items.clear(),
  };
  Object.defineProperty(window, 'localStorage', { value: storage });
}

/** A game that focuses its menu would otherwise take the keys from the editor, at each edit. */
export function leaveFocusWithEditor(): void {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
}

/** A value as short text. */
export function describe(value: unknown): string {
  try {
    const text = value instanceof Error ? value.message : typeof value === 'object' ? JSON.stringify(value) : value;
    return String(text).slice(0, MAX_TEXT_LENGTH);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** Keeps the console's last lines in `log`, too. */
export function copyConsole(log: string[]): void {
  for (const method of ['log', 'info', 'warn'] as const) {
    const write = console[method];
    console[method] = (...values) => {
      write(...values);
      if (log.push(values.map(describe).join(' ').slice(0, MAX_TEXT_LENGTH)) > MAX_LOG_LINES) log.shift();
    };
  }
}
