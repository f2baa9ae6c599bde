import { posix } from 'node:path';
import { loadTiledMap } from '@skitter/engine/tiled';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tmj } from './files.ts';

async function resolved(url: string, image: string) {
  const map = await loadTiledMap(url, async () =>
    JSON.stringify(tmj([{ type: 'imagelayer', image }], { tilesets: [] })),
  );
  return map.imageLayers[0].src;
}

test.each([
  ['https://game.test/a/b/map.tmj?v=1/2#top', '../sky.png', 'https://game.test/a/sky.png'],
  ['https://game.test/map.tmj', 'art\\sky #1 100%.png', 'https://game.test/art/sky%20%231%20100%25.png'],
  ['https://game.test/map.tmj', 'sky.png?v=2', 'https://game.test/sky.png?v=2'],
  ['file:///my%20game/map.tmj', 'sky.png', 'file:///my%20game/sky.png'],
  ['//game.test/map.tmj', '../sky.png', '//game.test/sky.png'],
  ['/C#/my game/map.tmj?v=1/2', 'blue sky.png', '/C#/my game/blue sky.png'],
  ['maps/map.tmj', '..\\..\\art\\sky.png', '../art/sky.png'],
  ['maps/map.tmj', '/art/sky.png', '/art/sky.png'],
  ['maps/map.tmj', 'https://game.test/sky.png', 'https://game.test/sky.png'],
  ['C:\\game\\maps\\map.tmj', '../sky.png', 'C:/game/sky.png'],
])('from %s, %s is %s', async (url, reference, expected) => {
  expect(await resolved(url, reference)).toBe(expected);
});

test('a data: URL has no folder, and the message stays short', async () => {
  await expect(resolved(`data:,${'x'.repeat(5000)}`, 'sky.png')).rejects.toThrow(/^.{0,400}Serve both files/);
});

test("paths resolve as Node's do", async () => {
  const folders = fc.array(fc.constantFrom('a/', 'b c/', '../', './', 'é%20/')).map((names) => names.join(''));
  const property = fc.asyncProperty(fc.constantFrom('', '/'), folders, folders, async (root, from, to) => {
    expect(await resolved(`${root}${from}map.tmj`, `${to}sky.png`)).toBe(posix.join(root + from, `${to}sky.png`));
  });
  await fc.assert(property);
});
