// Other people's files, kept beside the repository under their own licences.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadAtlas } from '@skitter/engine/atlas';
import { loadTiledMap, tileImage } from '@skitter/engine/tiled';
import { describe, expect, test } from 'vitest';

const folder = fileURLToPath(new URL('../../../../../shared/samples', import.meta.url));
const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
const readText = (path: string) => readFile(path, 'utf8');
const loadMap = (name: string) => loadTiledMap(join(folder, name), readText);
const orientation = (name: string) =>
  /orientation"?\s*[:=]\s*"(\w+)"/.exec(readFileSync(join(folder, name), 'utf8'))?.[1];
const maps = names.filter((name) => /\.tm[xj]$/.test(name));
const orthogonal = maps.filter((name) => orientation(name) === 'orthogonal');

// Tiled writes six significant digits to XML and more to JSON.
const nearly = (map: unknown) =>
  JSON.parse(plain(map), (_, value) => (typeof value === 'number' ? expect.closeTo(value, 2) : value));
const plain = (map: unknown) => JSON.stringify(map, (_, value) => (value instanceof Map ? [...value] : value));

describe.skipIf(names.length === 0)('sample files', () => {
  test('include maps', () => expect(orthogonal).not.toEqual([]));

  test.each(orthogonal)('%s loads, with a picture for every tile', async (name) => {
    const map = await loadMap(name);
    expect(map.layers).not.toEqual([]);
    for (const { tiles, columns, rows } of map.tileLayers) {
      expect(tiles.length).toBe(columns * rows);
      for (const gid of new Set(tiles.filter(Boolean))) expect(tileImage(map, gid)?.src).toContain(folder);
    }
  });

  test.each(orthogonal.filter((name) => name.endsWith('.tmj')))('%s agrees with its XML twin', async (name) => {
    expect(JSON.parse(plain(await loadMap(name)))).toEqual(nearly(await loadMap(name.replace(/j$/, 'x'))));
  });

  test.each(['base64', 'base64_gzip', 'base64_zlib', 'base64_zstandard'])('%s agrees with CSV', async (name) => {
    const tiles = async (encoding: string) =>
      (await loadMap(`tiled/rs-tiled/tiled_${encoding}.tmx`)).tileLayers[0].tiles;
    expect((await tiles(name)).join()).toBe((await tiles('csv')).join());
  });

  test.each(maps.filter((name) => !orthogonal.includes(name)))('%s is refused by name', async (name) => {
    await expect(loadMap(name)).rejects.toThrow(`"${orientation(name)}" maps are not supported`);
  });

  test.each(names.filter((name) => /^atlases.*\.json$/.test(name)))('%s loads', async (name) => {
    const path = join(folder, name);
    const { frames, meta } = JSON.parse(await readText(path));
    const atlas = await loadAtlas(path, readText);
    expect(Object.values(atlas.frames).map(({ src }) => src)).toEqual(
      Object.keys(frames).map(() => path.replace(/json$/, 'png')),
    );
    expect(Object.keys(atlas.animations)).toHaveLength(meta.frameTags.length);
  });
});
