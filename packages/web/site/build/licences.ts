import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeHtml, fill } from './html.ts';

/** An entry of what Vite's `build.license` writes: a package that is in the bundle. */
interface Licence {
  readonly name: string;
  readonly version: string;
  readonly identifier?: string;
  readonly text?: string;
}

function section({ name, version, identifier = 'Licence', text }: Licence): string {
  if (!text) throw new Error(`The site contains ${name}, whose package has no licence file.`);
  const source = `https://www.npmjs.com/package/${name}/v/${version}`;
  return `<h2>${escapeHtml(`${name} ${version}`)}</h2>
<p><a href="${escapeHtml(source)}">This version on npm</a></p>
<details><summary>${escapeHtml(identifier)}</summary><pre>${escapeHtml(text)}</pre></details>`;
}

/** Fills the licences page of a built site from the lists that its bundles left beside it, and removes those. */
export function writeLicences(outDir: string): void {
  const folder = join(outDir, 'licences');
  const lists = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name));
  const licences = lists.flatMap((list): Licence[] => JSON.parse(readFileSync(list, 'utf8')));
  const sections = new Set(licences.sort((a, b) => a.name.localeCompare(b.name, 'en')).map(section));
  const page = join(folder, 'index.html');
  writeFileSync(page, fill(readFileSync(page, 'utf8'), { licences: [...sections].join('\n') }));
  for (const list of lists) rmSync(list);
}
