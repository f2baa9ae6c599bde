import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { NODE_VERSIONS, nodeProblem } from '../../scripts/node-versions.js';

/** npm leaves this file out of packages, so it cannot travel with the starter. The last line outranks a global rule. */
const GITIGNORE = 'node_modules/\ndist/\n!vendor/*.tgz\n';
const MAX_NAME_LENGTH = 214;

/** A name that npm accepts: "Crème Brûlée 2!" gives creme-brulee-2. */
function packageName(folder: string): string {
  const plain = basename(resolve(folder)).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = plain.slice(0, MAX_NAME_LENGTH).match(/[a-z0-9]+/g);
  return words?.join('-') ?? 'my-game';
}

/** A path as it can be pasted after `cd`. */
function quoted(folder: string): string {
  const path = folder.startsWith('-') ? `./${folder}` : folder;
  if (/^[\w./-]+$/.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

/** Copies the starter into a folder that is new or empty. A fresh `git init` counts as empty. */
export async function createProject(starter: string, folder: string): Promise<void> {
  const problem = nodeProblem(process.versions.node);
  if (problem) throw new Error(problem);
  const [misread] = resolve(folder).match(/[#?%]/) ?? [];
  if (misread) throw new Error(`Vite and Vitest fail in a path with "${misread}", and ${resolve(folder)} has one.`);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Error(`"${folder}" is a file. Choose another name.`);
  }
  mkdirSync(folder, { recursive: true });
  const found = readdirSync(folder).find((name) => name !== '.git' && name !== '.DS_Store');
  if (found) throw new Error(`"${folder}" is not empty: it holds "${found}". Nothing was written.`);

  // On Windows, cpSync crashes or copies nothing under a path with an accent (nodejs/node issue 61878).
  await cp(starter, folder, { recursive: true });
  const manifest = {
    ...JSON.parse(readFileSync(join(starter, 'package.json'), 'utf8')),
    name: packageName(folder),
    engines: { node: NODE_VERSIONS },
  };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  writeFileSync(join(folder, '.gitignore'), GITIGNORE);
  console.log(`Your game is ready. To play it:

  cd ${quoted(folder)}
  npm install
  npm run dev

The rules are in src/game.ts, and the manual starts at vendor/docs/tutorial.md.`);
}
