// `npx git+...` clones the repository, runs this through npm, and keeps only cli/dist. pnpm also runs it, after every
// install (the one below too), and then there is nothing to do.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const isNpm = /npm-cli\.js$/.test(process.env.npm_execpath ?? '');

if (isNpm && !process.env.SKITTER_PREPARING) {
  await import('./check-node.js');
  const pnpm = `npx --yes ${JSON.parse(readFileSync('package.json', 'utf8')).packageManager}`;
  // CI lets pnpm replace npm's node_modules without asking.
  const env = { ...process.env, SKITTER_PREPARING: '1', CI: 'true' };
  execSync(`${pnpm} install --frozen-lockfile && ${pnpm} run turbo build --filter=@skitter/cli`, {
    env,
    stdio: 'inherit',
  });
}
