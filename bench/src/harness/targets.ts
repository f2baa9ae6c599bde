import type { Figures, Target } from './workload.ts';

export const SKITTER = 'Skitter';
export const RELEASE = 'Skitter 0.1';

/** Three significant digits, or a whole number. */
export const format = (value: number): string =>
  value.toLocaleString('en-US', value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

/** Whatever is not ours, and not a limit written without any engine. */
export const isPeer = (name: string): boolean => !/^(Skitter|Bare)/.test(name);

const peersOf = (figures: Figures, among: (name: string) => boolean): string[] =>
  Object.keys(figures)
    .filter((name) => isPeer(name) && among(name))
    .sort((a, b) => figures[a] - figures[b]);

function beat(target: string, times: number, ratio: number, peer: string): ReturnType<Target> {
  return { target: `${times}× ${target}`, found: `${format(ratio)}× ${peer}`, met: ratio >= times };
}

/** For costs: Skitter is this many times as fast as the fastest peer. */
export const faster =
  (times: number): Target =>
  (figures) => {
    const [peer] = peersOf(figures, () => true);
    return beat('the fastest peer', times, figures[peer] / figures[SKITTER], peer);
  };

/** For rates: Skitter's is this many times the highest among some peers. */
export const higher =
  (times: number, group: string, among: (name: string) => boolean): Target =>
  (figures) => {
    const [peer] = peersOf(figures, among).reverse();
    return beat(group, times, figures[SKITTER] / figures[peer], peer);
  };

/** One cost is at most this many times another. */
export const within =
  (times: number, other: string, name = SKITTER): Target =>
  (figures) => {
    const ratio = figures[name] / figures[other];
    return { target: `${name} ≤ ${times} × ${other}`, found: `${format(ratio)}×`, met: ratio <= times };
  };

export const atMost =
  (limit: number, name = SKITTER): Target =>
  (figures) => ({ target: `${name} ≤ ${format(limit)}`, found: format(figures[name]), met: figures[name] <= limit });

export const atLeast =
  (limit: number, name = SKITTER): Target =>
  (figures) => ({ target: `${name} ≥ ${format(limit)}`, found: format(figures[name]), met: figures[name] >= limit });

/** Skitter is this many times as fast as version 0.1. */
export const fasterThanRelease =
  (times: number, name = SKITTER): Target =>
  (figures) => {
    const ratio = figures[RELEASE] / figures[name];
    const found =
      RELEASE in figures ? `${format(ratio)}×` : "not measured, since this clone's history lacks version 0.1";
    return { target: `${name} ${times}× version 0.1`, found, met: ratio >= times };
  };
