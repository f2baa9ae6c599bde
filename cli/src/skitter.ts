#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createProject } from './new.ts';
import { serve } from './serve.ts';
import { UsageError } from './usage-error.ts';
import { printable, verify } from './verify.ts';

const HELP = `Skitter: a small, very fast, deterministic arcade engine

  skitter [--port N]                   Serve the arcade on this computer
  skitter new FOLDER                   Start a game of your own, from Breakout
  skitter verify FILE [--game MODULE]  Check that a replay runs the same again

  --port N       Default: 4173, or a free port if that is taken
  --game MODULE  A file that exports the replay's game, such as src/game.ts.
                 Default: the arcade's games
  -h, --help     Show this

Exit code: 0 for success, 1 for failure or a replay that does not verify, 2 for wrong usage.`;

/** The build puts these beside the command. */
const bundled = (name: 'arcade' | 'starter'): string => fileURLToPath(new URL(name, import.meta.url));

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { help: { type: 'boolean', short: 'h' }, port: { type: 'string' }, game: { type: 'string' } },
  });
  const [command, operand, extra] = positionals;
  if (values.help || command === 'help') return console.log(HELP);
  if (![undefined, 'new', 'verify'].includes(command)) throw new UsageError(`There is no command "${command}".`);
  if (extra !== undefined) throw new UsageError(`Did not expect "${extra}". Put a name with spaces in quotes.`);
  if (values.port !== undefined && command) throw new UsageError(`--port does not go with "${command}".`);
  if (values.game !== undefined && command !== 'verify') throw new UsageError('--game goes only with "verify".');

  if (!command) return serve(bundled('arcade'), values.port);
  if (!operand) throw new UsageError(`"${command}" needs the name of a ${command === 'new' ? 'folder' : 'file'}.`);
  return command === 'new' ? createProject(bundled('starter'), operand) : verify(operand, values.game);
}

main().catch((error: NodeJS.ErrnoException) => {
  const isUsage = error instanceof UsageError || `${error.code}`.startsWith('ERR_PARSE_ARGS');
  console.error(printable(`skitter: ${error.message ?? error}${isUsage ? '\nSee skitter --help.' : ''}`));
  process.exitCode = isUsage ? 2 : 1;
});
