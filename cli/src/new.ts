import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { NODE_VERSIONS, nodeProblem } from '../../scripts/node-versions.js';
import { askForTemplate, templateNamed } from './templates.ts';
import { printable } from './verify.ts';

/** npm leaves this file out of packages, so it cannot travel with the templates. The last line outranks a global rule. */
const GITIGNORE = 'node_modules/\ndist/\n!vendor/*.tgz\n';
/** Short enough for a package's name, and for a game's id in a replay and in a room. */
const MAX_NAME_LENGTH = 64;

/** A name that npm accepts, and that needs no escaping in code: "Crème Brûlée 2!" gives creme-brulee-2. */
function plainName(title: string): string {
  const plain = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain
    .replace(/[^a-z0-9]+/g, ' ')
    .trim()
    .slice(0, MAX_NAME_LENGTH)
    .trim();
  return words.replaceAll(' ', '-') || 'my-game';
}

/** Writes the signs that HTML or Markdown would act on as character references, which both show as text. */
const escaped = (text: string): string => text.replace(/[&<>\\`*_~[\]\p{Cc}]/gu, (sign) => `&#${sign.charCodeAt(0)};`);

/** A path as it can be pasted after `cd`. */
function quoted(folder: string): string {
  const path = folder.startsWith('-') ? `./${folder}` : folder;
  if (/^[\w./-]+$/.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

/** Throws unless a project can work in the folder, which must be new or empty. A fresh `git init` counts as empty. */
function checkFolder(folder: string): void {
  const [misread] = resolve(folder).match(/[#?%]/) ?? [];
  if (misread) throw new Error(`Vite and Vitest fail in a path with "${misread}", and ${resolve(folder)} has one.`);
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) throw new Error(`"${folder}" is a file. Choose another name.`);
  const found = readdirSync(folder).find((name) => name !== '.git' && name !== '.DS_Store');
  if (found) throw new Error(`"${folder}" is not empty: it holds "${found}". Nothing was written.`);
}

/** Names the package, the game, the page and the README after the folder. */
function nameProject(folder: string): void {
  const title = basename(resolve(folder));
  const name = plainName(title);
  const edit = (file: string, change: (text: string) => string): void =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  edit('package.json', (text) => {
    const manifest = { ...JSON.parse(text), name, engines: { node: NODE_VERSIONS } };
    return `${JSON.stringify(manifest, null, 2)}\n`;
  });
  edit('src/game.ts', (text) => text.replace(/^ {2}id: '.*',$/m, `  id: '${name}',`));
  // The replacements are functions, since `replace` would act on a "$" in a string.
  edit('index.html', (text) => text.replace(/(?<=<title>).*(?=<\/title>)/, () => escaped(title)));
  edit('README.md', (text) => text.replace(/(?<=^# ).*/, () => escaped(title)));
}

/** Writes a project from one of the folders in `templates`. Without a template's name, it asks for one. */
export async function createProject(templates: string, folder: string, templateName?: string): Promise<void> {
  const problem = nodeProblem(process.versions.node);
  if (problem) throw new Error(problem);
  checkFolder(folder);
  const template = templateName === undefined ? await askForTemplate() : templateNamed(templateName);
  // The question can stay open for long, and the folder may have been filled meanwhile.
  checkFolder(folder);

  // On Windows, cpSync crashes or copies nothing under a path with an accent (nodejs/node issue 61878).
  for (const part of ['shared', template]) await cp(join(templates, part), folder, { recursive: true });
  nameProject(folder);
  writeFileSync(join(folder, '.gitignore'), GITIGNORE);
  console.log(`Your game is ready. To play it:

  cd ${printable(quoted(folder))}
  npm install
  npm run dev

The rules are in src/game.ts, and the manual starts at vendor/docs/tutorial.md.`);
}
