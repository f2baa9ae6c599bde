import { parseArgs } from 'node:util';
import type { Workload } from './harness/workload.ts';
import { WORKLOADS } from './workloads/index.ts';

export const HELP = `Usage: npm run bench -- [filter...] [options]

Measures Skitter beside its peers, checks every output, and judges each row against its target.
A filter is a row's id, or the start of several, such as "frame".

  --all        Add the slowest rows, and the slowest peers to more rows.
  --only NAME  Measure only the contestants whose names contain this, and judge nothing. For tuning.
  --samples N  Time each contestant N times. Default 11.
  --json       Print the results as JSON. Use \`npm run -s bench\` to keep npm's own lines out.
  --write      Run the slowest rows too, and write the table and the chart into docs/. Takes no filter.
  --smoke      Run only the checks, on tiny scenes.
  --help       Show this.

It exits with 1 if a contestant fails or its output is wrong. A missed target is only reported.

Rows:
${WORKLOADS.map(({ id, title }) => `  ${id.padEnd(20)}${title}`).join('\n')}`;

export interface Options {
  readonly workloads: readonly Workload[];
  readonly samples: number;
  readonly only?: string;
  readonly all?: boolean;
  readonly json?: boolean;
  readonly write?: boolean;
  readonly smoke?: boolean;
  readonly help?: boolean;
}

const MAX_SAMPLES = 1000;

function choose(filters: readonly string[], all?: boolean): readonly Workload[] {
  const chosen = filters.flatMap((filter) => {
    const found = WORKLOADS.filter(({ id }) => id.startsWith(filter.toLowerCase()));
    if (found.length === 0) throw new Error(`No row's id starts with "${filter}".`);
    return found;
  });
  return WORKLOADS.filter((workload) => (filters.length ? chosen.includes(workload) : all || !workload.isSlow));
}

export function parseOptions(args: string[]): Options {
  const [flag, text] = [{ type: 'boolean' }, { type: 'string' }] as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      all: flag,
      json: flag,
      write: flag,
      smoke: flag,
      help: { ...flag, short: 'h' },
      samples: text,
      only: text,
    },
  });
  const samples = Number(values.samples ?? (values.smoke ? 1 : 11));
  if (!Number.isInteger(samples) || samples < 1 || samples > MAX_SAMPLES) {
    throw new Error(`--samples takes a whole number from 1 to ${MAX_SAMPLES}, not "${values.samples}".`);
  }
  if (values.write && (positionals.length || values.smoke || values.only)) {
    throw new Error('--write publishes one whole run, so it cannot go with a filter, --only or --smoke.');
  }
  return { ...values, samples, workloads: choose(positionals, values.all || values.write) };
}
