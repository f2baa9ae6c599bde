import { buildPage } from './harness/frames.ts';
import type { Run, Workload } from './harness/workload.ts';
import { HELP, type Options, parseOptions } from './options.ts';
import { describeMachine } from './report/machine.ts';
import { createProgress } from './report/progress.ts';
import { publish } from './report/publish.ts';
import { describeRow, type Row, summarize } from './report/results.ts';

/** The most things in a scene of the smoke test. */
const SMOKE_COUNT = 400;

async function measureRow(run: Run, { id, title, unit, targets, measure }: Workload, judge: boolean): Promise<Row> {
  const startMs = performance.now();
  const outcome = await measure(run).then(
    (figures) => ({ figures, verdicts: judge ? targets.map((target) => target(figures)) : [] }),
    (error) => ({ figures: {}, verdicts: [], error: error.message.split('\n')[0] }),
  );
  return { id, title, unit, ...outcome, seconds: (performance.now() - startMs) / 1000 };
}

async function measureAll({ workloads, samples, only, all = false, smoke = false, json }: Options): Promise<Row[]> {
  const progress = createProgress();
  const rows: Row[] = [];
  await buildPage();
  for (const workload of workloads) {
    progress.begin(`[${rows.length + 1}/${workloads.length}] ${workload.id}`);
    const run: Run = {
      all,
      smoke,
      samples,
      say: progress.say,
      size: (count) => (smoke ? Math.min(count, SMOKE_COUNT) : count),
      wants: (name) => name.toLowerCase().includes(only?.toLowerCase() ?? ''),
    };
    const row = await measureRow(run, workload, !smoke && !only);
    rows.push(smoke ? { ...row, figures: {} } : row);
    progress.end();
    if (!json && (!smoke || row.error)) console.log(describeRow(row));
  }
  return rows;
}

function readOptions(): Options {
  try {
    return parseOptions(process.argv.slice(2));
  } catch (error) {
    console.error(`${(error as Error).message}\nSee npm run bench -- --help.`);
    process.exit(2);
  }
}

const options = readOptions();
if (options.help) console.log(HELP);
else {
  const rows = await measureAll(options);
  const hasFailed = rows.some(({ error }) => error);
  if (hasFailed) process.exitCode = 1;
  console[options.json ? 'error' : 'log'](summarize(rows));
  if (options.json || options.write) {
    const results = { machine: await describeMachine(), samples: options.samples, rows };
    if (options.json) console.log(JSON.stringify(results, null, 2));
    if (options.write && !hasFailed) publish(results);
    if (options.write) console.error(hasFailed ? 'Nothing was written.' : 'Wrote docs/performance.md and its chart.');
  }
}
