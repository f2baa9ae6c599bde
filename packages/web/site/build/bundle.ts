import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, defaultClientConditions, type Plugin, type Rolldown } from 'vite';
import { gamePage } from '../playground/game-page.ts';
import { readApi } from './api-names.ts';

const SITE = join(import.meta.dirname, '..');
const LICENCES = 'licences/bundle.json';
const LIBRARY_ENTRY = 'bundle/skitter.ts';
const PLAYGROUND_MODULE = '\0playground';

/** The files at the site's root that are there to be taken away. */
export const DOWNLOADS = ['skitter.js', 'skitter.mjs', 'first-game.html'];

/** Builds a module, and all that it imports now or later, into one minified file for each format. */
async function buildWhole(
  entry: string,
  name: string,
  fileNames: { readonly iife: string; readonly es?: string },
): Promise<Map<string, string>> {
  const results = (await build({
    configFile: false,
    root: SITE,
    publicDir: false,
    logLevel: 'warn',
    resolve: { conditions: ['@skitter/source', ...defaultClientConditions] },
    build: {
      write: false,
      license: { fileName: LICENCES },
      lib: { entry: join(SITE, entry), name },
      rolldownOptions: {
        output: Object.entries(fileNames).map(([format, entryFileNames]) => ({
          format: format as keyof typeof fileNames,
          entryFileNames,
          name,
          codeSplitting: false,
          minify: true,
          // Error messages and the inspector call systems by their functions' names.
          keepNames: true,
        })),
      },
    },
  })) as Rolldown.RolldownOutput[];
  const files = results.flatMap(({ output }) => output);
  return new Map(files.map((file) => [file.fileName, file.type === 'chunk' ? file.code : `${file.source}`]));
}

/** The comment that opens the library: its own licence, and that of each package in it. */
function notices(licencesJson: string): string {
  const packages: { name: string; version: string; identifier: string; text: string }[] = JSON.parse(licencesJson);
  const sections = packages.map(({ name, version, identifier, text }) => {
    const source = `${name} ${version} (${identifier}). Its source is at https://www.npmjs.com/package/${name}/v/${version}`;
    // The MPL asks for a notice of where to find it, where the others ask for their whole text.
    const terms =
      identifier === 'MPL-2.0'
        ? 'This Source Code Form is subject to the terms of the Mozilla Public License, v. 2.0. You can obtain a copy at https://mozilla.org/MPL/2.0/.'
        : text.trim();
    return `${source}\n\n${terms}`;
  });
  const own = `Skitter\n\n${readFileSync(join(SITE, '../../../LICENSE'), 'utf8').trim()}`;
  return `/*! ${[own, ...sections].join('\n\n---\n\n').replaceAll('*/', '* /')}\n*/\n`;
}

/** A page opened from the disk may name no encoding, and the browser then guesses one for its scripts too. */
const inAscii = (code: string): string =>
  code.replace(/[\u0080-\uffff]/g, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);

async function buildLibrary(): Promise<Map<string, string>> {
  const fileNames = { iife: 'skitter.js', es: 'skitter.mjs' };
  const files = await buildWhole(LIBRARY_ENTRY, 'Skitter', fileNames);
  const banner = notices(files.get(LICENCES) ?? '');
  for (const name of Object.values(fileNames)) files.set(name, banner + inAscii(files.get(name) ?? ''));
  return files.set('first-game.html', gamePage(readFileSync(join(SITE, 'playground/first-game.js'), 'utf8')));
}

/**
 * Adds the whole library to the site as one file: skitter.js sets the global `Skitter`, and skitter.mjs is a module.
 * Also makes the module `virtual:playground`, which has the same text for the playground's frame.
 */
export function bundle(): Plugin {
  let building: Promise<Map<string, string>> | undefined;
  const files = (): Promise<Map<string, string>> => (building ??= buildLibrary());
  return {
    name: 'bundle',
    resolveId: { filter: { id: /^virtual:playground$/ }, handler: () => PLAYGROUND_MODULE },
    load: {
      filter: { id: new RegExp(`^${PLAYGROUND_MODULE}$`) },
      async handler() {
        const frame = await buildWhole('playground/frame/start.ts', 'Frame', { iife: 'frame.js' });
        const resolve = async (name: string, from: string): Promise<string> =>
          (await this.resolve(name, from))?.id ?? name;
        const exports = {
          library: (await files()).get('skitter.js'),
          frameScript: frame.get('frame.js'),
          api: await readApi(join(SITE, LIBRARY_ENTRY), resolve),
        };
        return Object.entries(exports)
          .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
          .join('\n');
      },
    },
    async generateBundle() {
      for (const [fileName, source] of await files()) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares, watcher, environments: { client } }) {
      watcher.add(['../src', '../../engine/src'].map((folder) => join(SITE, folder)));
      watcher.on('change', () => {
        building = undefined;
        const module = client.moduleGraph.getModuleById(PLAYGROUND_MODULE);
        if (module) client.moduleGraph.invalidateModule(module);
      });
      middlewares.use(({ url = '' }, response, next) => {
        const name = url.slice(1).split('?')[0];
        if (!DOWNLOADS.includes(name)) return next();
        response.setHeader('content-type', name.endsWith('.html') ? 'text/html' : 'text/javascript');
        files().then((made) => response.end(made.get(name)), next);
      });
    },
  };
}
