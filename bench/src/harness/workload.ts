/** Each contestant's figure, by name. */
export type Figures = Readonly<Record<string, number>>;

/** What a workload is given to measure with. */
export interface Run {
  /** Include the slow extras. */
  readonly all: boolean;
  /** Only the checks matter, so do as little work as proves them. */
  readonly smoke: boolean;
  /** How many times each contestant is timed. */
  readonly samples: number;
  /** The number of things to use where a workload asks for `count`. */
  size(count: number): number;
  /** Whether a contestant takes part. */
  wants(name: string): boolean;
  /** Shows what is being done. */
  say(text: string): void;
}

export interface Verdict {
  readonly target: string;
  readonly found: string;
  readonly met: boolean;
}

export type Target = (figures: Figures) => Verdict;

/** One row of the table. */
export interface Workload {
  readonly id: string;
  readonly title: string;
  readonly unit: string;
  /** Runs only with `--all` or `--write`, or when a filter names it. */
  readonly isSlow?: boolean;
  readonly targets: readonly Target[];
  measure(run: Run): Promise<Figures>;
}

/** A fifth of the samples, for work in which one sample is long. */
export const fewer = (run: Run): Run => ({ ...run, samples: Math.ceil(run.samples / 5) });

export const median = (values: readonly number[]): number => {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
};

export const mapFigures = (figures: Figures, convert: (value: number, name: string) => number): Figures =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, convert(value, name)]));

/** Takes the contestants in turn, round after round, so that a busy moment falls on them all. Gives each one's samples. */
export async function interleave<Sample>(
  run: Run,
  samplers: Readonly<Record<string, (round: number) => Promise<Sample>>>,
): Promise<Record<string, Sample[]>> {
  const names = Object.keys(samplers).filter(run.wants);
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]]));
  for (let round = 0; round < run.samples; round++) {
    run.say(`sample ${round + 1} of ${run.samples}`);
    for (const name of round % 2 ? names.toReversed() : names) samples[name].push(await samplers[name](round));
  }
  return samples;
}

export const medians = (samples: Record<string, number[]>): Figures =>
  Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, median(values)]));

/** Puts the contestant's name on whatever goes wrong. */
export const blame = <Value>(name: string, work: Promise<Value>): Promise<Value> =>
  work.catch((cause) => Promise.reject(new Error(`${name}: ${cause.message}`, { cause })));
