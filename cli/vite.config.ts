// Builds dist/, which is all that the root package holds: the command as one file, the arcade, and a starter project.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { defineConfig } from 'vite';

const root = join(import.meta.dirname, '..');
const dist = join(import.meta.dirname, 'dist');
const isSource = (path: string): boolean => !['node_modules', 'dist', '.turbo'].includes(basename(path));

/** Copies the starter, with tarballs in place of the workspace's packages. */
async function writeStarter(folder: string): Promise<void> {
  await cp(join(root, 'examples/starter'), folder, { recursive: true, filter: isSource });
  const vendor = join(folder, 'vendor');
  mkdirSync(vendor);
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  for (const name of ['engine', 'web']) {
    // The packages are built already, and building them again would rewrite files that other tasks are reading.
    execSync(`pnpm pack --config.ignore-scripts=true --pack-destination "${vendor}"`, {
      cwd: join(root, 'packages', name),
    });
    const tarball = readdirSync(vendor).find((file) => file.startsWith(`skitter-${name}-`));
    manifest.dependencies[`@skitter/${name}`] = `file:vendor/${tarball}`;
  }
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  await cp(join(root, 'docs'), join(vendor, 'docs'), { recursive: true });
}

export default defineConfig({
  build: { ssr: 'src/skitter.ts', target: 'node20', license: { fileName: 'licenses.md' } },
  ssr: { noExternal: true },
  plugins: [
    {
      name: 'arcade-and-starter',
      async writeBundle() {
        await cp(join(root, 'packages/web/site/dist'), join(dist, 'arcade'), { recursive: true });
        await writeStarter(join(dist, 'starter'));
      },
    },
  ],
});
