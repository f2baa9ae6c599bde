import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { constants, deflateRawSync } from 'node:zlib';
import { snapshot } from '@skitter/engine';
import { encodeReplay, REPLAY_LIMITS } from '@skitter/engine/replay';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { forgeReplay, forgeSnapshot, sealReplay } from './forge.ts';
import { gardenReplay, recordGarden, runTo } from './games.ts';

const HEAP_MB = 128;
const GROWTH_MB = 128;

test('small files that ask for gigabytes are refused under a memory cap', async () => {
  const replay = encodeReplay(gardenReplay(60));
  const state = snapshot(runTo(recordGarden(60)));
  // Flushed blocks can be repeated, and these unpack to 2 GB.
  const bomb = Buffer.concat(
    Array(2000).fill(deflateRawSync(Buffer.alloc(1e6), { finishFlush: constants.Z_FULL_FLUSH })),
  );
  const textBomb = (statedBytes: number) =>
    sealReplay(
      Buffer.concat([
        replay.subarray(0, 12),
        Buffer.from(Uint32Array.of(bomb.length, statedBytes, 0, 0, 0).buffer),
        bomb,
      ]),
    );
  const planeBomb = ({ description }) => Object.assign(description.columns[0], { planeBytes: [bomb.length] });
  const manyColumns = ({ description }) => {
    for (let at = 0; at < 200; at++) {
      description.columns.push({ name: `${at}`, count: REPLAY_LIMITS.numbers, order: 1, planeBytes: [] });
    }
  };
  // Each level holds the one below twice.
  const doubling = (holder, path, aliases) => {
    holder.levels = Array.from({ length: 50 }, () => [0, 0]);
    holder.levels[0] = [{}, {}];
    for (let level = 1; level < 50; level++) {
      for (const side of [0, 1])
        aliases.push([
          [path, 'levels', level, side],
          [path, 'levels', level - 1],
        ]);
    }
  };
  const hugeGrid = ({ summary }) => Object.assign(summary.grids.soil, { columns: 4096, rows: 4096, type: 'u32' });
  const cases = [
    ['replay', textBomb(2e9), 'too large'],
    ['replay', textBomb(1000), 'more than it states'],
    ['replay', forgeReplay(replay, planeBomb, bomb), 'more than it states'],
    ['replay', forgeReplay(replay, manyColumns), 'limit of 6000000 numbers'],
    [
      'replay',
      forgeReplay(replay, (json) => doubling(json.description.options, 'options', json.notes.aliases)),
      'values',
    ],
    ['snapshot', forgeSnapshot(state, (json) => doubling(json.data.state, 'state', json.aliases)), 'values'],
    ['snapshot', forgeSnapshot(state, ({ summary }) => summary.edges.fill(1e9)), 'runs past its end'],
    ['snapshot', forgeSnapshot(state, hugeGrid), 'runs past its end'],
  ] as const;

  const folder = mkdtempSync(join(tmpdir(), 'skitter-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true, resolve: { conditions: ['@skitter/source', 'node', 'import'] } },
    build: {
      ssr: fileURLToPath(new URL('read-files.ts', import.meta.url)),
      outDir: folder,
      rolldownOptions: { output: { entryFileNames: 'read.mjs' } },
    },
  });
  for (const [at, [kind, bytes]] of cases.entries()) writeFileSync(join(folder, `${at}.${kind}`), bytes);
  const command = [`--max-old-space-size=${HEAP_MB}`, 'read.mjs', ...cases.map(([kind], at) => `${at}.${kind}`)];
  const { messages, grownMb } = JSON.parse(execFileSync(process.execPath, command, { cwd: folder, encoding: 'utf8' }));
  expect(messages).toEqual(cases.map(([, , message]) => expect.stringContaining(message)));
  expect(grownMb).toBeLessThan(GROWTH_MB);
});
