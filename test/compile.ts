import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');

/**
 * Type-checks files, given by name, as if they lay in the starter's `src` folder, against the packages' built types.
 * Gives the compiler's errors, each as `name(line,column): message`.
 */
export function compile(files: Record<string, string>): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'skitter-types-'));
  try {
    cpSync(join(root, 'examples/starter/src'), folder, { recursive: true });
    symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
    const config = {
      extends: join(root, 'examples/starter/tsconfig.json'),
      compilerOptions: { jsx: 'react-jsx', moduleDetection: 'force', types: ['vite/client', 'node'] },
      include: [],
      files: Object.keys(files),
    };
    for (const [name, text] of Object.entries({ ...files, 'tsconfig.json': JSON.stringify(config) }))
      writeFileSync(join(folder, name), text);
    const tsc = join(root, 'node_modules/typescript/bin/tsc');
    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], {
      cwd: folder,
      encoding: 'utf8',
    });
    const errors = stdout.split(/\n(?! )/).filter(Boolean);
    if (status !== 0 && !errors.length) throw new Error(`The compiler failed. ${stderr}`);
    return errors;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
