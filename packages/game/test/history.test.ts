import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createSimulation, type Game, hash } from '@skitter/engine';
import { createTimeline, decodeReplay, encodeReplay, makeReplay, verifyReplay } from '@skitter/engine/replay';
import { checkRestore, randomPlay, record } from '@skitter/engine/testing';
import * as exported from '@skitter/game';
import { describe, expect, test } from 'vitest';

const games = Object.values<unknown>(exported).filter((value): value is Game => Array.isArray((value as Game).systems));
const folder = new URL('fixtures/golden/', import.meta.url);
const REMEDY = 'If the rules are new or were meant to change, run `pnpm run golden`.';

function readGolden(id: string) {
  const file = new URL(`${id}.replay`, folder);
  expect(existsSync(file), `${id} has no golden replay. ${REMEDY}`).toBe(true);
  return decodeReplay(readFileSync(file));
}

async function writeGolden(game: Game) {
  const file = new URL(`plays/${game.id}.ts`, import.meta.url);
  const script = existsSync(file)
    ? (await import(file.href)).default
    : { seed: 7, ticks: 1800, play: randomPlay(game, { seed: 7 }) };
  writeFileSync(new URL(`${game.id}.replay`, folder), encodeReplay(makeReplay(game, record(game, script)).finish()));
}

describe.each(games.map((game) => [game.id, game] as const))('%s', (id, game) => {
  test('runs its golden replay', async () => {
    if (process.env.WRITE_GOLDEN) await writeGolden(game);
    const { status, message } = verifyReplay(game, readGolden(id)).finish();
    expect(status, `${message} ${REMEDY}`).toBe('same');
  });

  test('rewinds from the end of its golden replay, and gets there again', () => {
    const replay = readGolden(id);
    const simulation = createSimulation(game, replay);
    const timeline = createTimeline(simulation, replay);
    timeline.seek(Infinity);
    timeline.seek(timeline.endTick / 2);
    while (timeline.step());
    expect(hash(simulation)).toBe(replay.result.hash);
  });

  test('has the same future after a restore, in its golden play', () => {
    const { frames, seed, options } = readGolden(id);
    checkRestore(game, { seed, options, ticks: frames.length, play: ({ tick }) => frames[tick] });
  });

  test('has the same future after a restore, in random play', () => checkRestore(game, { seed: 3 }));
});

test('each golden replay belongs to an exported game', () => {
  expect(readdirSync(folder).sort()).toEqual(games.map(({ id }) => `${id}.replay`).sort());
});

test('the golden replay of Critters wins three rounds and loses the fourth', () => {
  expect(readGolden('critters').result.state).toMatchObject({ mode: 'lost', round: 4 });
});

test('ten minutes of Critters with the mouse anywhere on every tick fit in 100 kB', () => {
  const { critters } = exported;
  const { random } = createSimulation(critters, { seed: 1 }).world;
  const frames = Array.from({ length: 36_000 }, (_, at) => {
    const pointer = { x: random.range(0, 1280), y: random.range(0, 720) };
    return { pointer, pressed: at % 300 ? [] : ['start' as const], clicks: at % 60 ? [] : [pointer] };
  });
  const bytes = encodeReplay(makeReplay(critters, { frames }).finish());
  expect(bytes.length).toBeLessThan(100_000);
  expect(verifyReplay(critters, decodeReplay(bytes)).finish().status).toBe('same');
});
