import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseAst } from 'vite';
import { describe, expect, test } from 'vitest';
import { compile } from './compile.ts';

const read = (path) => readFileSync(path, 'utf8');
const FENCE = /^ *```(\w*)(?: quote=(\S+))?\n(.*?)^ *```$/gms;
const proseOf = (page) => read(page).replace(FENCE, '');

const pages = [
  ...['.', 'docs'].flatMap((folder) => readdirSync(folder).map((name) => join(folder, name))),
  ...['packages', 'examples'].flatMap((folder) => readdirSync(folder).map((name) => join(folder, name, 'README.md'))),
].filter((path) => path.endsWith('.md') && existsSync(path));

const snippets = pages.flatMap((page) =>
  [...read(page).matchAll(FENCE)].map(({ 1: language, 2: quoted, 3: code, index, input }) => {
    const line = input.slice(0, index).split('\n').length;
    return { page, line, language, quoted, code };
  }),
);

/** What a snippet may use without defining it. It must import the rest, as a reader would. */
const GIVEN = `
import type { Simulation, World } from '@skitter/engine';
import type { Recording, Replay } from '@skitter/engine/replay';
import type { ReadText, TiledMap } from '@skitter/engine/tiled';
import type { App } from '@skitter/web';
import type { Breakout, breakout } from './game.ts';
declare global {
  const game: typeof breakout, simulation: Simulation<Breakout>, world: World<Breakout>, app: App<Breakout>;
  const recording: Recording<Breakout>, replay: Replay, map: TiledMap, readText: ReadText;
}`;

describe('snippets', () => {
  const unindented = (code) => `\n${code}`.replace(/^ +/gm, '');

  test('compile', () => {
    const files = snippets
      .filter(({ language, quoted }) => /^(tsx?|typescript|js|javascript)$/.test(language) && !quoted)
      // Blank lines make an error's line number that of the page.
      .map(({ page, line, language, code }) => [
        `${page.replace(/\W/g, '-')}-${line}.${language === 'tsx' ? 'tsx' : 'ts'}`,
        '\n'.repeat(line) + code,
      ]);
    expect(files.length).toBeGreaterThan(20);
    expect(compile({ 'given.ts': GIVEN, ...Object.fromEntries(files) })).toEqual([]);
  });

  test.each(snippets.filter(({ quoted }) => quoted))('$page line $line is in $quoted', ({ code, quoted }) => {
    expect(unindented(read(quoted))).toContain(unindented(code));
  });

  test.each(['game.ts', 'main.ts'])("the tutorial shows every line of the starter's %s", (name) => {
    const path = `examples/starter/src/${name}`;
    const shown = snippets.filter(({ page, quoted }) => page.endsWith('tutorial.md') && quoted === path);
    const lines = (code) => code.split('\n').filter(Boolean).sort();
    expect(lines(shown.map(({ code }) => code).join(''))).toEqual(lines(read(path)));
  });
});

test('links lead to files and headings that exist', () => {
  const anchorsOf = (page) =>
    [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = pages.flatMap((page) =>
    [
      ...proseOf(page)
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)]*))?/g),
    ].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(
    links.filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))),
  ).toEqual([]);
});

describe('the reference', () => {
  /** A module's exports, types among them. */
  const exportsOf = (path) =>
    parseAst(read(path), { lang: 'ts' }).body.flatMap(({ type, specifiers, declaration, source }) => {
      if (type === 'ExportAllDeclaration') return exportsOf(join(dirname(path), source.value));
      if (type !== 'ExportNamedDeclaration') return [];
      if (declaration) return (declaration.declarations ?? [declaration]).map(({ id }) => id.name);
      return specifiers.map(({ exported }) => exported.name);
    });

  const entryPoints = ['engine', 'web', 'relay'].flatMap((name) =>
    Object.entries(JSON.parse(read(`packages/${name}/package.json`)).exports)
      .filter(([path]) => !path.endsWith('.json'))
      .map(([path, files]) => [`@skitter/${name}${path.slice(1)}`, join('packages', name, files['@skitter/source'])]),
  );

  /** An entry is code in the first cell of a table headed Export or Type, under its entry point's heading. */
  const sections = Object.fromEntries(
    proseOf('docs/reference.md')
      .split(/^## /m)
      .filter((section) => section.startsWith('@'))
      .map((section) => {
        const tables = section.match(/^\| (Export|Type) .*(\n\|.*)*/gm).join('\n');
        const cells = tables.match(/^\|[^|]*/gm).join();
        return [section.split('\n')[0], [...cells.matchAll(/`(\w+)[^`]*`/g)].map(([, name]) => name)];
      }),
  );

  test('has a section for each entry point, and no other', () => {
    expect(Object.keys(sections).sort()).toEqual(entryPoints.map(([entry]) => entry).sort());
  });

  test.each(entryPoints)('lists exactly the exports of %s', (entry, source) => {
    expect(sections[entry]?.sort()).toEqual(exportsOf(source).sort());
  });
});
