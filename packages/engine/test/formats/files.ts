import { readFileSync } from 'node:fs';
import { loadTiledMap } from '@skitter/engine/tiled';

export const fixture = (path: string) => readFileSync(new URL(`fixtures/${path}`, import.meta.url), 'utf8');

/** A `readText` over these files and the fixtures. Anything but a string is served as JSON. */
export const serve =
  (files: Record<string, unknown> = {}) =>
  async (url: string) => {
    const file = files[url] ?? fixture(url);
    return typeof file === 'string' ? file : JSON.stringify(file);
  };

export const loadMap = (map: unknown, others = {}) => loadTiledMap('level', serve({ level: map, ...others }));

export const tmx = (body: string, attributes = 'width="2" height="2"') =>
  `<map orientation="orthogonal" tilewidth="16" tileheight="16" ${attributes}>
     <tileset firstgid="1" source="sets/rock.tsx"/>${body}</map>`;

export const tmj = (layers: unknown[], overrides = {}) => ({
  orientation: 'orthogonal',
  width: 2,
  height: 2,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, source: 'sets/rock.tsx' }],
  layers,
  ...overrides,
});

export function littleEndian(gids: number[]) {
  const bytes = Buffer.alloc(gids.length * 4);
  for (const [i, gid] of gids.entries()) bytes.writeUInt32LE(gid, i * 4);
  return bytes;
}

/** A zstd frame with a window of 2 ** (10 + windowExponent) bytes. A number stands for a block of that many zeros. */
export function zstdFrame(blocks: (Buffer | number)[], windowExponent = 7) {
  const packed = blocks.map((block, i) => {
    const zeros = typeof block === 'number';
    const header = Buffer.alloc(3);
    header.writeUIntLE((zeros ? block * 8 + 2 : block.length * 8) + Number(i === blocks.length - 1), 0, 3);
    return Buffer.concat([header, zeros ? Buffer.of(0) : block]);
  });
  return Buffer.concat([Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, windowExponent << 3), ...packed]);
}
