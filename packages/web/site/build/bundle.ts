import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, defaultClientConditions, type Plugin, type Rolldown } from 'vite';

const SITE = join(import.meta.dirname, '..');
const LICENCES = 'licences/bundle.json';

/** Builds a module, and all that it imports now or later, into one minified file for each format. */
export async function buildWhole(
  entry: string,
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
      lib: { entry: join(SITE, entry), name: 'Skitter' },
      rolldownOptions: {
        output: Object.entries(fileNames).map(([format, entryFileNames]) => ({
          format: format as keyof typeof fileNames,
          entryFileNames,
          name: 'Skitter',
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
  const files = await buildWhole('bundle/skitter.ts', fileNames);
  const banner = notices(files.get(LICENCES) ?? '');
  for (const name of Object.values(fileNames)) files.set(name, banner + inAscii(files.get(name) ?? ''));
  return files;
}

/** Adds the whole library to the site as one file: skitter.js sets the global `Skitter`, and skitter.mjs is a module. */
export function bundle(): Plugin {
  return {
    name: 'bundle',
    async generateBundle() {
      for (const [fileName, source] of await buildLibrary()) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares, watcher }) {
      let building: Promise<Map<string, string>> | undefined;
      watcher.add(['../src', '../../engine/src'].map((folder) => join(SITE, folder)));
      watcher.on('change', () => (building = undefined));
      middlewares.use(({ url = '' }, response, next) => {
        const name = /^\/(skitter\.m?js)(\?|$)/.exec(url)?.[1];
        if (!name) return next();
        building ??= buildLibrary();
        building.then((files) => response.setHeader('content-type', 'text/javascript').end(files.get(name)), next);
      });
    },
  };
}
