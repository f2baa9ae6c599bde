import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import type { Game } from '@skitter/engine';
import { decodeReplay, REPLAY_LIMITS, type Replay, verifyReplay } from '@skitter/engine/replay';
import * as arcade from '@skitter/game';

/** A module's exports, with the copy of the engine that they were made for. No other copy can run them. */
interface Rules {
  readonly exports: object;
  readonly verifyReplay: typeof verifyReplay;
}

/** An option can be a whole saved world. */
const MAX_VALUE_CHARACTERS = 120;

function sizeOf(file: string): number {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file "${file}".`);
  return stats.size;
}

function readReplay(file: string): Replay {
  if (sizeOf(file) > REPLAY_LIMITS.fileBytes) {
    throw new Error(`${file}: too large for a replay. The limit is ${REPLAY_LIMITS.fileBytes} bytes.`);
  }
  try {
    return decodeReplay(readFileSync(file));
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

/** Runs the user's module. Node 20 cannot read TypeScript, so that goes through the project's own Vite. */
async function loadRules(module: string): Promise<Rules> {
  sizeOf(module);
  const path = resolve(module);
  const importBeside = (name: string) => {
    try {
      return import(pathToFileURL(createRequire(path).resolve(name)).href);
    } catch (cause) {
      throw new Error(`${name} is not installed in its project. Run npm install there.`, { cause });
    }
  };
  try {
    const { verifyReplay } = await importBeside('@skitter/engine/replay');
    if (!/\.m?tsx?$/.test(path)) return { verifyReplay, exports: await import(pathToFileURL(path).href) };
    const { runnerImport } = await importBeside('vite');
    return { verifyReplay, exports: (await runnerImport(path, { logLevel: 'silent' })).module };
  } catch (cause) {
    throw new Error(`Cannot load ${module}: ${(cause as Error).message}`, { cause });
  }
}

/** A replay's words are a stranger's, and control characters in them would command the terminal. */
export const printable = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, '\uFFFD');

/** Runs a replay again and prints its result. Throws unless it runs the same. */
export async function verify(file: string, module?: string): Promise<void> {
  const replay = readReplay(file);
  const rules: Rules = module === undefined ? { exports: arcade, verifyReplay } : await loadRules(module);
  // A declaration has its game's id too, but no systems.
  const games: Game[] = Object.values(rules.exports).filter((value) => value?.id && value.systems?.length);
  const game = games.find(({ id }) => id === replay.game);
  if (!game) {
    const known = `${module ?? 'The arcade'} has ${games.map(({ id }) => id).join(', ') || 'no game'}`;
    throw new Error(`${file} is a replay of "${replay.game}". ${known}. Name the module that exports it with --game.`);
  }
  const { status, message } = rules.verifyReplay(game, replay).finish();
  if (status !== 'same') throw new Error(`${file}: ${message}`);
  const result = `${game.id}, seed ${replay.seed}: ${JSON.stringify(replay.result.state)}`;
  console.log(printable([message, result, ...describeStart(game, replay)].join('\n')));
}

/** A replay chooses how its run starts, and an easy start verifies as well as a hard one. So say what it chose. */
function describeStart(game: Game, { options, capacity, players, mode }: Replay): string[] {
  const show = (value: unknown): string => {
    const text = `${JSON.stringify(value)}`;
    return text.length > MAX_VALUE_CHARACTERS ? `${text.slice(0, MAX_VALUE_CHARACTERS)}…` : text;
  };
  const describe = (name: string, value: unknown, usual: unknown): string =>
    `${name}: ${show(value)}${isDeepStrictEqual(value, usual) ? '' : ` (the default is ${show(usual)})`}`;
  return [
    ...Object.entries(options).map(([name, value]) => describe(`Option ${name}`, value, game.options[name])),
    ...(capacity === game.capacity ? [] : [describe('Capacity', capacity, game.capacity)]),
    ...(players === undefined ? [] : [`Players: ${show(players)}`]),
    ...(mode === undefined ? [] : [describe('First mode', mode, game.modes[0])]),
  ];
}
