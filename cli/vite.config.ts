// Builds dist/, which is all that the root package holds: the command as one file, the arcade, and what new projects are made of.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { defineConfig } from 'vite';
import { TEMPLATE_FILES, TEMPLATES } from './src/templates.ts';

const root = join(import.meta.dirname, '..');
const dist = join(import.meta.dirname, 'dist');
const isShared = (path: string): boolean =>
  !['node_modules', 'dist', '.turbo', ...TEMPLATE_FILES].includes(basename(path));

/** Writes what every project has: the starter's tools, with tarballs in place of the workspace's packages, and the manual. */
async function writeShared(folder: string): Promise<void> {
  await cp(join(root, 'examples/starter'), folder, { recursive: true, filter: isShared });
  const vendor = join(folder, 'vendor');
  mkdirSync(vendor);
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  for (const name of ['engine', 'relay', 'web']) {
    // The packages are built already, and building them again would rewrite files that other tasks are reading.
    execSync(`pnpm pack --config.ignore-scripts=true --pack-destination "${vendor}"`, {
      cwd: join(root, 'packages', name),
    });
    const tarball = readdirSync(vendor).find((file) => file.startsWith(`skitter-${name}-`));
    const list = name === 'relay' ? manifest.devDependencies : manifest.dependencies;
    list[`@skitter/${name}`] = `file:vendor/${tarball}`;
  }
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  await cp(join(root, 'docs'), join(vendor, 'docs'), { recursive: true });
}

async function writeTemplates(folder: string): Promise<void> {
  await writeShared(join(folder, 'shared'));
  for (const [name, { example }] of Object.entries(TEMPLATES)) {
    for (const file of TEMPLATE_FILES) {
      const source = join(root, 'examples', example, file);
      if (existsSync(source)) await cp(source, join(folder, name, file), { recursive: true });
    }
  }
}

export default defineConfig({
  build: { ssr: 'src/skitter.ts', target: 'node20', license: { fileName: 'licenses.md' } },
  ssr: { noExternal: true },
  plugins: [
    {
      name: 'arcade-and-templates',
      async writeBundle() {
        await cp(join(root, 'packages/web/site/dist'), join(dist, 'arcade'), { recursive: true });
        await writeTemplates(join(dist, 'templates'));
      },
    },
  ],
});
