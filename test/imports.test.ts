import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** Each package's folders, lowest first. A folder imports only from those before it; `uses` lists who may import each package. */
const PACKAGES = {
  'packages/engine/src': {
    order: [
      'names.ts',
      'chunks.ts',
      'math',
      'world',
      'simulation',
      'physics',
      'looks',
      'behaviours',
      'paths',
      'history',
      'runner',
      'online',
      'testing',
      'formats',
      'index.ts',
    ],
    uses: {
      bitecs: ['world'],
      fflate: ['history', 'online', 'formats'],
      fzstd: ['formats'],
      'jsonc-parser': ['formats'],
      valibot: ['history', 'online', 'formats'],
      '@rgrove/parse-xml': ['formats'],
    },
  },
  'packages/game/src': { uses: { '@skitter/engine': 'all', valibot: 'all' } },
  'packages/web/src': {
    order: [
      'synth',
      'dom',
      'storage',
      'input',
      'app',
      'draw',
      'menus',
      'audio',
      'tiled',
      'history',
      'inspector',
      'online',
      'index.ts',
    ],
    uses: { '@skitter/engine': 'all', howler: ['audio'], preact: ['history', 'inspector', 'online'], uqr: ['online'] },
  },
};

const sourcesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return /\.tsx?$/.test(entry.name) ? entry.name : [];
    return /^(node_modules|dist)$/.test(entry.name)
      ? []
      : sourcesIn(`${folder}/${entry.name}`).map((file) => `${entry.name}/${file}`);
  });

/** Every import in a folder's sources. Types and lazy imports make no dependency at start-up, so they are `loose`. */
function importsIn(root) {
  return sourcesIn(root).flatMap((file) =>
    [
      ...readFileSync(`${root}/${file}`, 'utf8').matchAll(
        /^(?:import|export)( type)?(?: [^;'=]* from)? '([^']+)';$|\b(import)\('([^']+)'\)/gm,
      ),
    ].map(([, type, eager, lazy, late]) => {
      const name = eager ?? late;
      const path = name.startsWith('.') ? posix.join(posix.dirname(file), name) : undefined;
      return {
        line: `${file} imports ${name}`,
        from: file.split('/')[0],
        to: path?.split('/')[0],
        name,
        loose: !!(type || lazy),
      };
    }),
  );
}

test.each(Object.entries(PACKAGES))('imports in %s run one way', (root, { order, uses }) => {
  const imports = importsIn(root);
  const isAllowed = ({ from, to, name, loose }) => {
    if (to === '..') return false;
    if (to)
      return (
        !order || (loose && root.includes('web')) || (order.includes(to) && order.indexOf(to) <= order.indexOf(from))
      );
    const users = uses[name.split('/', name.startsWith('@') ? 2 : 1).join('/')];
    return users === 'all' || !!users?.includes(from);
  };
  expect(imports.length).toBeGreaterThan(20);
  expect(imports.filter((each) => !isAllowed(each)).map(({ line }) => line)).toEqual([]);
});

test('the site uses public exports alone, and its shell knows no game', () => {
  const imports = importsIn('packages/web/site');
  const isAllowed = ({ from, to, name }) => {
    if (to === '..' || /^@skitter\/.*\/(src|dist)/.test(name)) return false;
    return from !== 'shell' || (to ? to === 'shell' : !name.startsWith('@skitter/game'));
  };
  expect(imports.length).toBeGreaterThan(20);
  expect(imports.filter((each) => !isAllowed(each)).map(({ line }) => line)).toEqual([]);
});
