import { readFileSync } from 'node:fs';
import { createRandom, type Game } from '@skitter/engine';
import { decodeReplay, makeReplay, type Replay } from '@skitter/engine/replay';
import * as exported from '@skitter/game';
import { fromRoot } from '../harness/paths.ts';
import { HEIGHT, WIDTH } from './scene.ts';

/** The games of the arcade, by id. */
export const GAMES: Readonly<Record<string, Game>> = Object.fromEntries(
  Object.values<unknown>(exported)
    .filter((value): value is Game => Array.isArray((value as Game).systems) && value !== exported.swarm)
    .map((game) => [game.id, game]),
);

export const LARGE_WORLD = { columns: 2048, rows: 256 };

/** The play that the tests pin for a game. */
export const readGolden = (id: string): Replay =>
  decodeReplay(readFileSync(fromRoot(`packages/game/test/fixtures/golden/${id}.replay`)));

/** Critters with the mouse somewhere else on every tick, which packs far worse than a real hand's path. */
export function makeRestlessReplay(ticks: number): Replay {
  const random = createRandom(1);
  const frames = Array.from({ length: ticks }, (_, at) => {
    const pointer = { x: random.range(0, WIDTH), y: random.range(0, HEIGHT) };
    return { pointer, pressed: at % 300 ? [] : ['start'], clicks: at % 60 ? [] : [pointer] };
  });
  return makeReplay(GAMES.critters, { frames }).finish();
}
