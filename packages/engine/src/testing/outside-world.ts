/** Watches the rules for calls whose result can differ between two runs, or between two browsers. */
export interface Watch {
  /** Each such call that the rules have made, with the first tick on which they did. */
  readonly calls: ReadonlyMap<string, number>;
  /** Runs one tick's rules. Calls made elsewhere, as by a player, are left alone. */
  readonly during: <V>(tick: number, rules: () => V) => V;
}

interface WatchState {
  readonly calls: Map<string, number>;
  /** The tick whose rules are running, if any are. */
  tick: number | undefined;
  /** How far ahead the rules' clock has been put. */
  leapMs: number;
}

type Method = (...parameters: unknown[]) => unknown;
type Host = Record<string, Method>;
/** An object, one of its methods, and how that is watched. */
type Patch = readonly [host: object, key: string, handler: ProxyHandler<Method>];

/** Over a year, and no round number of any unit. */
const LEAP_MS = 34_567_891_237;

/** The functions of `Math` whose last bits each JavaScript engine chooses, and for which the engine has a twin. */
const TWINS = ['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'hypot', 'exp', 'log', 'log2', 'log10', 'pow'];
/** The others, each with a formula in the engine's functions. */
const FORMULAS: Readonly<Record<string, string>> = {
  cbrt: 'pow(x, 1 / 3)',
  expm1: 'exp(x) - 1',
  log1p: 'log(1 + x)',
  sinh: '(exp(x) - exp(-x)) / 2',
  cosh: '(exp(x) + exp(-x)) / 2',
  tanh: '1 - 2 / (exp(2 * x) + 1)',
  asinh: 'log(x + hypot(x, 1))',
  acosh: 'log(x + Math.sqrt(x * x - 1))',
  atanh: 'log((1 + x) / (1 - x)) / 2',
};
const RANDOM_SORT = 'sort with a comparison that changes its answer';

/** What to write in place of one of a watch's `calls`. */
export function remedyFor(call: string): string {
  if (call === RANDOM_SORT) return 'use world.random.shuffle';
  const [host, name] = call.split('.');
  if (/locale/i.test(call))
    return "it depends on the player's language, so compare text with <, and format it in a view";
  if (host !== 'Math' || name === 'random') return 'use world.random and world.tick';
  return `use ${FORMULAS[name] ?? name} from @skitter/engine, which is the same in every browser`;
}

/** Runs synchronous work with `Math`, sorting and the clocks watched, and then puts them back. */
export function watchOutsideWorld(work: (watch: Watch) => void): void {
  const state: WatchState = { calls: new Map(), tick: undefined, leapMs: 0 };
  const undo: (() => void)[] = [];
  try {
    for (const [host, key, handler] of patchesFor(state)) {
      // A page that is not on HTTPS has no `crypto.randomUUID`.
      if (!(key in host)) continue;
      const own = Object.getOwnPropertyDescriptor(host, key);
      undo.push(() => (own ? Object.defineProperty(host, key, own) : delete (host as Host)[key]));
      const value = new Proxy((host as Host)[key], handler);
      Object.defineProperty(host, key, { value, configurable: true, writable: true });
    }
    work({
      calls: state.calls,
      during(tick, rules) {
        state.tick = tick;
        try {
          return rules();
        } finally {
          state.tick = undefined;
        }
      },
    });
  } finally {
    for (const step of undo.reverse()) step();
  }
}

/** Notes a call by the rules, and moves their clock on, so that even two quick runs see different times. Gives the leap. */
function notice(state: WatchState, call: string): number {
  if (state.tick === undefined) return 0;
  if (!state.calls.has(call)) state.calls.set(call, state.tick);
  state.leapMs += LEAP_MS;
  return state.leapMs;
}

function patchesFor(state: WatchState): Patch[] {
  const hosts = globalThis as unknown as Record<string, Host>;
  const readClock = Reflect.get(Date, 'now');
  const watchCall = (call: string): ProxyHandler<Method> => ({
    apply(original, self, given) {
      notice(state, call);
      return original.apply(self, given);
    },
  });
  const watchClock = (clock: string): ProxyHandler<Method> => ({
    apply: (now) => (now.call(hosts[clock]) as number) + notice(state, `${clock}.now`),
  });
  const watchDate: ProxyHandler<Method> = {
    ...watchCall('Date'),
    construct: (original, given, target) =>
      Reflect.construct(original, given.length ? given : [readClock() + notice(state, 'new Date')], target),
  };
  const watchSort: ProxyHandler<Method> = {
    apply: (sort, items, [compare]) => sort.call(items, state.tick === undefined ? compare : askTwice(state, compare)),
  };
  return [
    ...['random', ...TWINS, ...Object.keys(FORMULAS)].map((name): Patch => [Math, name, watchCall(`Math.${name}`)]),
    ...['getRandomValues', 'randomUUID'].map((name): Patch => [hosts.crypto, name, watchCall(`crypto.${name}`)]),
    [String.prototype, 'localeCompare', watchCall('localeCompare')],
    [Number.prototype, 'toLocaleString', watchCall('toLocaleString')],
    ...['Date', 'performance'].map((clock): Patch => [hosts[clock], 'now', watchClock(clock)]),
    [hosts, 'Date', watchDate],
    ...['sort', 'toSorted'].map((method): Patch => [Array.prototype, method, watchSort]),
  ];
}

/** Each browser sorts in its own way, so they agree only if a comparison always gives the same answer for the same pair. */
function askTwice(state: WatchState, compare: Method | undefined): Method | undefined {
  if (typeof compare !== 'function') return compare;
  return (a, b) => {
    const answer = compare(a, b);
    if (!Object.is(answer, compare(a, b))) notice(state, RANDOM_SORT);
    return answer;
  };
}
