// Some targets are set against version 0.1. Its engine is taken from this clone's history, and runs as one more contestant.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { build } from 'vite';
import { fromRoot } from './paths.ts';
import { type NodeEntries, timeJobsThrice } from './processes.ts';
import { RELEASE } from './targets.ts';
import { type Figures, medians, type Run } from './workload.ts';

const COMMIT = '4a68c00';
const SOURCE = 'packages/engine/src';

/** Bundles a file of node/ with that engine, into node/release. False if the clone's history does not reach so far. */
async function buildRelease(file: string): Promise<boolean> {
  const folder = fromRoot('bench/dist/release');
  mkdirSync(folder, { recursive: true });
  const restore = ['--work-tree', folder, 'restore', '--overlay', '--source', COMMIT, '--', SOURCE];
  if (spawnSync('git', restore, { cwd: fromRoot('.') }).status !== 0) return false;
  await build({
    root: fromRoot('bench'),
    logLevel: 'error',
    resolve: { alias: { '@skitter/engine': `${folder}/${SOURCE}/index.ts` } },
    build: {
      ssr: true,
      outDir: 'dist/node/node/release',
      emptyOutDir: false,
      // The file's other jobs may import what that version lacks.
      rolldownOptions: { input: { [file]: fromRoot(`bench/src/node/${file}.ts`) }, shimMissingExports: true },
    },
  });
  return true;
}

/** Times some jobs beside one that runs on version 0.1. Each figure is the median of three processes. */
export async function timeBesideRelease(
  run: Run,
  entries: NodeEntries,
  [file, ...rest]: NodeEntries[string],
): Promise<Figures> {
  const release: NodeEntries = (await buildRelease(file)) ? { [RELEASE]: [`release/${file}`, ...rest] } : {};
  return medians(await timeJobsThrice(run, { ...entries, ...release }));
}
