import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NODE_VERSIONS } from '../scripts/node-versions.js';

const enginesOf = (folder) =>
  JSON.parse(readFileSync(new URL(`../${folder}/package.json`, import.meta.url))).engines.node;

/** Whether a range of the forms ^1.2.0 and >=1.2.0 holds a version. */
const holds = (range, [major, minor]) =>
  range.split('||').some((part) => {
    const [from, fromMinor] = part.match(/\d+/g).map(Number);
    return major === from ? minor >= fromMinor : major > from && part.includes('>=');
  });

test('the manifest states the versions that the first command checks', () => {
  expect(enginesOf('.')).toBe(NODE_VERSIONS);
});

test.each(['18.20', '20.18', '20.19', '21.7', '22.11', '22.12', '23.5', '24.0', '26.1'])(
  'Node %s is let through only if Vite and Vitest take it',
  (version) => {
    const numbers = version.split('.').map(Number);
    const isTaken = ['vite', 'vitest'].every((name) => holds(enginesOf(`node_modules/${name}`), numbers));
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}.0'})`;
    const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, 'scripts/check-node.js'], {
      encoding: 'utf8',
    });
    expect(holds(NODE_VERSIONS, numbers)).toBe(isTaken);
    expect(status).toBe(isTaken ? 0 : 1);
    expect(stderr.includes(`This is Node ${version}.0`)).toBe(!isTaken);
  },
);

test.each(['start', 'build', 'test', 'test:install'])('npm run %s needs nothing installed but Node', (name) => {
  const { scripts } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url)));
  for (const command of scripts[name].split('&&')) expect(command.trim()).toMatch(/^(node|npx) /);
});
