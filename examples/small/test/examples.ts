import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as engine from '@skitter/engine';
import * as web from '@skitter/web';
import * as synth from '@skitter/web/synth';

export const folder = join(import.meta.dirname, '..');

/** The text of each example, by the name of its file. */
export const sources = Object.fromEntries(
  readdirSync(folder)
    .filter((name) => name.endsWith('.js'))
    .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
);

/** Runs an example with no page, and gives the game that it mounts. */
export function loadGame(name) {
  const mounted = [];
  new Function('Skitter', sources[name])({ ...engine, ...web, ...synth, mount: (game) => mounted.push(game) });
  return mounted[0];
}
