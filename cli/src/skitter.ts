#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createProject } from './new.ts';
import { runRelay, serveArcade } from './serve.ts';
import { UsageError } from './usage-error.ts';
import { printable, verify } from './verify.ts';

const HELP = `Skitter: a small, very fast, deterministic arcade engine

  skitter [--port N] [--host ADDRESS]  Serve the arcade and a relay on one port
  skitter relay [--port N] [--host ADDRESS] [--prefix LETTER] [--behind-proxy]
                                       Run a relay for online play, and nothing else
  skitter new FOLDER [--template NAME] Start a game of your own, named after its folder
  skitter verify FILE [--game MODULE]  Check that a replay runs the same again

  --port N         Default: 4173, or a free port if that is taken. For a relay, 4180
  --host ADDRESS   Default: 127.0.0.1, this computer alone. With 0.0.0.0, phones on
                   the same network can join
  --prefix LETTER  Begins every room code, so that a proxy can choose between relays
  --behind-proxy   Trust X-Forwarded-For for the addresses of clients
  --template NAME  blank, breakout, platformer or duel. Default: ask, or breakout
                   if there is no terminal
  --game MODULE    A file that exports the replay's game, such as src/game.ts.
                   Default: the arcade's games
  -h, --help       Show this

Exit code: 0 for success, 1 for failure or a replay that does not verify, 2 for wrong usage.`;

/** The options that each command takes. */
const OPTIONS_OF: Record<string, readonly string[]> = {
  '': ['port', 'host'],
  relay: ['port', 'host', 'prefix', 'behind-proxy'],
  new: ['template'],
  verify: ['game'],
};

const commandsWith = (option: string): string =>
  Object.keys(OPTIONS_OF)
    .filter((command) => OPTIONS_OF[command].includes(option))
    .map((command) => (command ? `"${command}"` : 'no command'))
    .join(' or ');

/** The build puts these beside the command. */
const bundled = (name: 'arcade' | 'templates'): string => fileURLToPath(new URL(name, import.meta.url));

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: 'boolean', short: 'h' },
      port: { type: 'string' },
      host: { type: 'string' },
      prefix: { type: 'string' },
      'behind-proxy': { type: 'boolean' },
      template: { type: 'string' },
      game: { type: 'string' },
    },
  });
  const [command = '', operand, extra = command === 'relay' ? operand : undefined] = positionals;
  if (values.help || command === 'help') return console.log(HELP);
  if (!Object.hasOwn(OPTIONS_OF, command)) throw new UsageError(`There is no command "${command}".`);
  if (extra !== undefined) throw new UsageError(`Did not expect "${extra}". Put a name with spaces in quotes.`);
  for (const name of Object.keys(values)) {
    if (!OPTIONS_OF[command].includes(name)) throw new UsageError(`--${name} goes only with ${commandsWith(name)}.`);
  }

  if (!command) return serveArcade(bundled('arcade'), values);
  if (command === 'relay') return runRelay(values);
  if (!operand) throw new UsageError(`"${command}" needs the name of a ${command === 'new' ? 'folder' : 'file'}.`);
  if (command === 'new') return createProject(bundled('templates'), operand, values.template);
  return verify(operand, values.game);
}

main().catch((error: NodeJS.ErrnoException) => {
  const isUsage = error instanceof UsageError || `${error.code}`.startsWith('ERR_PARSE_ARGS');
  console.error(printable(`skitter: ${error.message ?? error}${isUsage ? '\nSee skitter --help.' : ''}`));
  process.exitCode = isUsage ? 2 : 1;
});
