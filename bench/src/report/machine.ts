import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, type } from 'node:os';
import { withBrowser } from '../harness/browser.ts';
import { PAGE_FOLDER } from '../harness/frames.ts';
import { fromRoot } from '../harness/paths.ts';

/** Where, and with what, a run was measured. */
export interface Machine {
  readonly date: string;
  readonly computer: string;
  readonly versions: Readonly<Record<string, string>>;
}

const PACKAGES = {
  Skitter: '@skitter/engine',
  LittleJS: 'littlejsengine',
  PixiJS: 'pixi.js',
  Phaser: 'phaser',
  Excalibur: 'excalibur',
  KAPLAY: 'kaplay',
  bitECS: 'bitecs',
  koota: 'koota',
  miniplex: 'miniplex',
  kdbush: 'kdbush',
  flatbush: 'flatbush',
  rbush: 'rbush',
};

const versionOf = (name: string): string =>
  JSON.parse(readFileSync(fromRoot(`bench/node_modules/${name}/package.json`), 'utf8')).version;

export const describeMachine = async (): Promise<Machine> => ({
  date: new Date().toISOString().slice(0, 10),
  computer: `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${type()} ${process.arch}`,
  versions: {
    Node: process.versions.node,
    Chromium: await withBrowser(PAGE_FOLDER, 'cpu', async ({ browser }) => browser.version()),
    ...Object.fromEntries(Object.entries(PACKAGES).map(([title, name]) => [title, versionOf(name)])),
  },
});
