import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

/** A newcomer's shell: nothing of the package manager that runs these tests, nor of this checkout's node_modules. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache))|pnpm_|NODE_PATH|INIT_CWD|FORCE_COLOR)/i.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(':'),
  NO_COLOR: '1',
};

/** Runs a command to its end, and gives what it printed. Throws if it fails. */
export function run(cwd, command, ...args) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env, encoding: 'utf8', timeout: 500_000 });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed in ${cwd}:\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}

/** Starts a server, hands the address that it prints to `use`, and then stops it with its children. */
export async function withServer(cwd, [command, ...args], use) {
  const child = spawn(command, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const address = new Promise((resolve) =>
    child.stdout.on('data', (text) => {
      const found = `${text}`.match(/http:\/\/127\S+/);
      if (found) resolve(found[0]);
    }),
  );
  const ended = once(child, 'exit').then(() => Promise.reject(new Error(`${command} ended.`)));
  try {
    await use(await Promise.race([address, ended]));
  } finally {
    if (child.exitCode === null) process.kill(-child.pid);
  }
}
