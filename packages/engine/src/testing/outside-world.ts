/** Watches the rules for calls to chance and the clocks. */
export interface Watch {
  /** The first such call that the rules made, if any. */
  readonly call: () => { readonly name: string; readonly tick: number } | undefined;
  /** Runs one tick's rules. Calls made elsewhere, as by a player, are left alone. */
  readonly during: <V>(tick: number, rules: () => V) => V;
}

type Host = Record<string, (...parameters: unknown[]) => unknown>;

/** Over a year, and no round number of any unit. */
const LEAP_MS = 34_567_891_237;

/** Runs synchronous work with `Math.random` and the clocks watched, and then puts them back. */
export function watchOutsideWorld(work: (watch: Watch) => void): void {
  let call: ReturnType<Watch['call']>;
  let tickNow: number | undefined;
  let leapMs = 0;
  /** Notes a call by the rules, and moves their clock on, so that even two quick runs see different times. */
  const notice = (name: string): number => {
    if (tickNow === undefined) return 0;
    call ??= { name, tick: tickNow };
    leapMs += LEAP_MS;
    return leapMs;
  };

  const hosts = globalThis as unknown as Record<string, Host>;
  const undo: (() => void)[] = [];
  const replace = (host: Host, key: string, handler: ProxyHandler<Host[string]>): void => {
    const own = Object.getOwnPropertyDescriptor(host, key);
    undo.push(() => (own ? Object.defineProperty(host, key, own) : delete host[key]));
    Object.defineProperty(host, key, { value: new Proxy(host[key], handler), configurable: true, writable: true });
  };
  const readClock = Reflect.get(Date, 'now');
  try {
    replace(hosts.Math, 'random', {
      apply(original) {
        notice('Math.random');
        return original();
      },
    });
    for (const clock of ['Date', 'performance']) {
      replace(hosts[clock], 'now', { apply: (now) => (now.call(hosts[clock]) as number) + notice(`${clock}.now`) });
    }
    replace(hosts as unknown as Host, 'Date', {
      construct: (original, given, target) =>
        Reflect.construct(original, given.length ? given : [readClock() + notice('new Date')], target),
    });
    work({
      call: () => call,
      during(tick, rules) {
        tickNow = tick;
        try {
          return rules();
        } finally {
          tickNow = undefined;
        }
      },
    });
  } finally {
    for (const step of undo.reverse()) step();
  }
}
