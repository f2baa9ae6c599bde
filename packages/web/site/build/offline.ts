import { hash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { DOWNLOADS } from './bundle.ts';
import { writeLicences } from './licences.ts';

const WORKER = 'service-worker.js';

/** The playground's own script, which holds its editor. */
const playgroundFiles = (bundle: Rolldown.OutputBundle): string[] =>
  Object.values(bundle)
    .filter((file) => file.type === 'chunk' && file.facadeModuleId?.endsWith('/playground/index.html'))
    .map(({ fileName }) => fileName);

/** The files of the site, in the form that Workbox takes. What is in `assets` has its revision in its name. */
function listFiles(outDir: string, leftOut: readonly string[]): object[] {
  const paths = readdirSync(outDir, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll(sep, '/'));
  return paths
    .filter((path) => !leftOut.includes(path) && statSync(join(outDir, path)).isFile())
    .sort()
    .map((path) => ({
      url: encodeURI(path),
      revision: path.startsWith('assets/') ? null : hash('sha1', readFileSync(join(outDir, path))),
    }));
}

/** Makes every page register the service worker, and builds that worker once the rest of the site is written. */
export function offline(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    config: () => ({ build: { license: { fileName: 'licences/pages.json' } } }),
    transformIndexHtml: {
      order: 'pre',
      handler: () => [{ tag: 'script', attrs: { type: 'module', src: '/offline/register.ts' }, injectTo: 'head' }],
    },
    async writeBundle({ dir: outDir = '' }, bundle) {
      await build({
        configFile: false,
        root: join(import.meta.dirname, '../offline/worker'),
        logLevel: 'warn',
        build: {
          outDir,
          emptyOutDir: false,
          license: { fileName: 'licences/worker.json' },
          rolldownOptions: {
            input: join(import.meta.dirname, '../offline/worker/worker.ts'),
            output: { format: 'iife', entryFileNames: WORKER },
          },
        },
      });
      // The licences page names the worker's libraries, and the worker lists the finished page.
      writeLicences(outDir);
      const worker = join(outDir, WORKER);
      const playground = playgroundFiles(bundle);
      const site = listFiles(outDir, [WORKER, ...DOWNLOADS, ...playground]);
      const lists = `const SITE_FILES=${JSON.stringify(site)},PLAYGROUND_FILES=${JSON.stringify(playground)};`;
      writeFileSync(worker, `${lists}\n${readFileSync(worker, 'utf8')}`);
    },
  };
}
