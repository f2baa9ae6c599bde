import { deflateSync, gzipSync } from 'node:zlib';
import { loadTiledMap, tileData, tileImage } from '@skitter/engine/tiled';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fixture, littleEndian, loadMap, serve, tmj, tmx, zstdFrame } from './files.ts';

describe('a map with a bit of everything', async () => {
  const map = await loadTiledMap('maps/cave.tmx', serve());

  test('equals its JSON twin', async () => {
    expect(await loadTiledMap('maps/cave.tmj', serve())).toStrictEqual(map);
  });

  test.each(['maps/cave.tmx', 'maps/cave.tmj'])('%s reads the same with a byte-order mark and CRLF', async (url) => {
    expect(await loadTiledMap(url, async (path) => `\ufeff${fixture(path).replaceAll('\n', '\r\n')}`)).toEqual(map);
  });

  test('has typed properties', () => {
    expect(map).toMatchObject({ kind: 'level', columns: 3, rows: 2, backgroundColor: '#10203080' });
    expect(map.properties).toEqual({
      title: "Grotte d'été & co",
      story: 'Down,\nthen up.',
      lives: 3,
      gravity: 9.5,
      dark: true,
      glow: '#ff00ff00',
      next: 'maps/next.tmx',
      exit: 2,
      boss: { health: 20 },
      waves: [4, 'bats'],
    });
  });

  test('flattens groups and passes their settings down', () => {
    expect(map.layers.map((layer) => layer.name)).toEqual(['sky', 'ground', 'things']);
    expect(map.imageLayers).toMatchObject([{ src: 'maps/sky.png', offset: { x: 5, y: 0 }, repeatX: true }]);
    expect(map.tileLayers).toMatchObject([
      {
        groups: [{ name: 'world' }, { name: 'secret' }],
        offset: { x: 11, y: 22 },
        parallax: { x: 0.25, y: 1 },
        opacity: 0.25,
        visible: false,
        tint: '#804000ff',
        tiles: Uint32Array.of(1, 2, 0, 0, 0x80000003, 6),
      },
    ]);
  });

  test('places objects on the map', () => {
    expect(map.objects.slice(1)).toMatchObject([
      { shape: 'ellipse', name: 'door', kind: 'exit', x: 11.5, y: 22, width: 3, height: 4 },
      { shape: 'polyline', points: [{ x: 0 }, { x: 8, y: -4.5 }] },
      { shape: 'text', text: 'Keep out', style: { bold: true, alignX: 'center', fontSize: 16 } },
    ]);
  });

  const tree = map.tilesets[1].firstGid + 4;

  test('lays an object over its template and tile, from a tileset that the map does not list', () => {
    const [oak] = map.objects;
    expect(oak).toMatchObject({
      name: 'oak',
      kind: 'tree',
      x: 42,
      y: 44,
      width: 24,
      height: 40,
      gid: 0x80000000 + tree,
    });
    expect(oak.properties).toEqual({ wood: 1, age: 2, apples: 9, sound: 'sets/rustle.wav' });
  });

  test('finds pictures in sheets and collections', () => {
    expect(tileImage(map, 0)).toBeUndefined();
    expect(tileImage(map, 6)).toMatchObject({
      src: 'sets/art/rock.png',
      area: { x: 37, y: 19, width: 16, height: 16 },
      offset: { x: 3, y: -1 },
    });
    expect(tileImage(map, tree)).toMatchObject({
      src: 'sets/art/tree.png',
      area: { x: 8, y: 0, width: 24, height: 40 },
      offset: { x: 0, y: -24 },
    });
    expect(tileImage(map, 0x20000000 + tree)?.offset).toEqual({ x: 0, y: -8 });
    expect(() => tileImage(map, tree - 1)).toThrow('"plants" has no tile 3');
  });

  test('tells what a tile is, however it is flipped', () => {
    expect(tileData(map, 1)).toBeUndefined();
    expect(tileData(map, 0x80000003)).toMatchObject({
      kind: 'lava',
      properties: { damage: 5 },
      animation: [
        { id: 2, durationMs: 50 },
        { id: 3, durationMs: 200 },
      ],
      shapes: [{ shape: 'rectangle', y: 8, height: 8 }],
    });
  });
});

const packers = {
  '': (bytes: Buffer) => bytes,
  zlib: deflateSync,
  gzip: gzipSync,
  zstd: (bytes: Buffer) => zstdFrame([bytes]),
};
const encodings = [
  { attributes: {}, xml: (gids: number[]) => gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('') },
  { attributes: { encoding: 'csv' }, xml: (gids: number[]) => `\n${gids.join(',\n')}\n` },
  ...Object.entries(packers).map(([compression, pack]) => ({
    attributes: { encoding: 'base64', compression },
    xml: (gids: number[]) => pack(littleEndian(gids)).toString('base64'),
  })),
];

describe.each(encodings)('encoding $attributes', ({ attributes, xml }) => {
  const json = (gids: number[]) => (attributes.encoding === 'base64' ? xml(gids) : gids);
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  const layer = (data: string) => `<layer><data ${written.join(' ')}>${data}</data></layer>`;

  test('keeps a tile in all eight flips', async () => {
    const gids = Array.from({ length: 8 }, (_, flips) => flips * 0x20000000 + 2);
    const map = await loadMap(tmx(layer(xml(gids)), 'width="4" height="2"'));
    expect([...map.tileLayers[0].tiles]).toEqual(gids);
    expect(await loadMap(tmj([{ type: 'tilelayer', ...attributes, data: json(gids) }], { width: 4 }))).toEqual(map);
    const flips = gids.map((gid) => tileImage(map, gid)).map((t) => [t?.flipX, t?.flipY, t?.flipDiagonal].map(Number));
    expect(flips.map((bits) => bits.join(''))).toEqual(['000', '001', '010', '011', '100', '101', '110', '111']);
  });

  test('puts any chunks, at negative places too, where they belong', async () => {
    const gid = fc.tuple(fc.nat(6), fc.nat(15)).map(([id, flags]) => id + flags * 0x10000000);
    const place = fc.integer({ min: -4, max: 4 });
    const chunk = fc.record({
      x: place.map((n) => n * 3),
      y: place.map((n) => n * 2),
      gids: fc.array(gid, { minLength: 6, maxLength: 6 }),
    });
    const property = fc.asyncProperty(fc.uniqueArray(chunk, { selector: (c) => `${c.x} ${c.y}` }), async (chunks) => {
      const body = chunks.map((c) => `<chunk x="${c.x}" y="${c.y}" width="3" height="2">${xml(c.gids)}</chunk>`);
      const map = await loadMap(tmx(layer(body.join('')), 'width="2" height="2" infinite="1"'));
      const twin = chunks.map(({ x, y, gids }) => ({ x, y, width: 3, height: 2, data: json(gids) }));
      expect(await loadMap(tmj([{ type: 'tilelayer', ...attributes, chunks: twin }], { infinite: true }))).toEqual(map);

      const { tiles, origin, columns } = map.tileLayers[0];
      for (const { x, y, gids } of chunks) {
        const start = (y - origin.row) * columns + x - origin.column;
        expect(gids.map((_, i) => tiles[start + Math.floor(i / 3) * columns + (i % 3)])).toEqual(gids);
      }
      expect(tiles.filter(Boolean).length).toBe(chunks.flatMap((c) => c.gids).filter(Boolean).length);
    });
    await fc.assert(property, { numRuns: 25 });
  });

  test.each([0, 3, 5])('refuses %i tiles where four belong', async (count) => {
    await expect(loadMap(tmx(layer(xml(Array(count).fill(1)))))).rejects.toThrow(/calls for 4|limit of 16 bytes/);
  });
});

test('reads what the zstd command packed', async () => {
  const data = 'KLUv/WQAAx0BANAAAAAAAQAAAAIAAAADAAAABAAAAAUAAAAGAAIA3X9W4ADGQneqAA==';
  const layer = { type: 'tilelayer', encoding: 'base64', compression: 'zstd', data };
  const map = await loadMap(tmj([layer], { width: 16, height: 16 }));
  expect(map.tileLayers[0].tiles).toEqual(Uint32Array.from({ length: 256 }, (_, i) => i % 7));
});

test.each(['zlib', 'gzip'] as const)('reads a %s layer that is unpacked in many pieces', async (compression) => {
  const gids = fc.sample(fc.nat(6), 200 * 200);
  const data = packers[compression](littleEndian(gids)).toString('base64');
  const layer = { type: 'tilelayer', encoding: 'base64', compression, data };
  const map = await loadMap(tmj([layer], { width: 200, height: 200 }));
  expect(map.tileLayers[0].tiles.join()).toBe(gids.join());
});

describe('objects', () => {
  const load = async (objects: unknown[], overrides = {}, files = {}) =>
    (await loadMap(tmj([{ type: 'objectgroup', objects }], overrides), files)).objects;

  test('type and class give the same kind', async () => {
    const fromXml = await loadMap(tmx('<objectgroup><object type="coin"/><object class="coin"/></objectgroup>'));
    expect(fromXml.objects.map((object) => object.kind)).toEqual(['coin', 'coin']);
    expect(await load([{ type: 'coin' }, { class: 'coin' }])).toEqual(fromXml.objects);
  });

  test.each([
    ['unspecified', 32, 64],
    ['topleft', 32, 48],
    ['top', 40, 48],
    ['center', 40, 56],
    ['right', 48, 56],
    ['bottomright', 48, 64],
  ])('a tile object aligned %s lines up with the rectangle under it', async (objectalignment, x, y) => {
    const tilesets = [{ ...JSON.parse(fixture('sets/rock.tsj')), firstgid: 1, objectalignment, tileoffset: undefined }];
    const box = { x: 32, y: 48, width: 16, height: 16 };
    expect(await load([box, { gid: 1, x, y }], { tilesets })).toMatchObject([box, box]);
  });

  test('a turned tile object keeps its bottom left where Tiled has it', async () => {
    const tilesets = [{ ...JSON.parse(fixture('sets/rock.tsj')), firstgid: 1, tileoffset: undefined }];
    expect(await load([{ gid: 1, x: 32, y: 64, rotation: 90 }], { tilesets })).toMatchObject([{ x: 48, y: 64 }]);
    const property = fc.asyncProperty(fc.integer({ min: -720, max: 720 }), async (rotation) => {
      const [{ x, y, height }] = await load([{ gid: 1, x: 32, y: 64, rotation }], { tilesets });
      expect(x - height * Math.sin((rotation * Math.PI) / 180)).toBeCloseTo(32, 4);
      expect(y + height * Math.cos((rotation * Math.PI) / 180)).toBeCloseTo(64, 4);
    });
    await fc.assert(property);
  });

  test("a tileset's drawing offset moves a tile object, stretched and turned with it", async () => {
    const objects = [{}, { width: 32, height: 48 }, { rotation: 90 }].map((rest) => ({ gid: 1, x: 0, y: 0, ...rest }));
    expect(await load(objects)).toMatchObject([
      { x: 3, y: -17 },
      { x: 6, y: -51 },
      { x: 17, y: 3 },
    ]);
  });

  test("a template's tile takes the map's numbering, and each file is read once", async () => {
    const reads: string[] = [];
    const objects = [{ template: 'sets/tree.tx' }, { template: './sets/tree.tx', name: 'elm', width: 48, height: 80 }];
    const level = tmj([{ type: 'objectgroup', objects }], { tilesets: [{ firstgid: 100, source: 'sets/plants.tsx' }] });
    const map = await loadTiledMap('level', (url) => {
      reads.push(url);
      return serve({ level })(url);
    });
    expect(map.objects).toMatchObject([
      { gid: 0x80000000 + 104, name: 'oak' },
      { name: 'elm', y: -80 },
    ]);
    expect(reads.sort()).toEqual(['level', 'sets/plants.tsx', 'sets/tree.tx']);
  });

  test('a collision shape can come from a template beside its tileset', async () => {
    const tiles = [{ id: 0, objectgroup: { objects: [{ template: 'ledge.tx', y: 12 }] } }];
    const map = await loadMap(tmj([], { tilesets: [{ firstgid: 1, source: 'sets/walls.tsj' }] }), {
      'sets/walls.tsj': { ...JSON.parse(fixture('sets/rock.tsj')), tiles },
      'sets/ledge.tx': '<template><object type="ledge" width="16" height="4"/></template>',
    });
    expect(tileData(map, 1)?.shapes).toMatchObject([{ kind: 'ledge', y: 12, width: 16, height: 4 }]);
  });

  test('property names are data', async () => {
    const properties = '<property name="__proto__" value="a"/><property name="constructor" value="b"/>';
    const map = await loadMap(tmx(`<properties>${properties}</properties>`));
    expect(JSON.stringify(map.properties)).toBe('{"__proto__":"a","constructor":"b"}');
  });
});

test.each([
  [tmx('<imagelayer y="16" offsetx="0" offsety="8"/>'), 8],
  [tmx('<imagelayer y="16" offsety="8"/>'), 16],
  [tmj([{ type: 'imagelayer', y: 16, offsety: 8 }]), 8],
  [tmj([{ type: 'imagelayer', y: 16 }]), 0],
])("an image layer's old y counts only where Tiled reads it: %#", async (level, y) => {
  expect((await loadMap(level)).imageLayers[0].offset).toEqual({ x: 0, y });
});

test("an image's real size wins over the recorded one, which may be missing", async () => {
  const load = (tileset, gid) =>
    loadMap(tmj([{ type: 'tilelayer', data: [gid, 0, 0, 0] }], { tilesets: [{ ...tileset, firstgid: 1 }] }));
  const sheet = { name: 'rock', image: 'a.png', tilewidth: 16, tileheight: 16 };
  const grown = await load({ ...sheet, columns: 2, tilecount: 4 }, 6);
  expect(tileImage(grown, 6, { width: 32, height: 48 }).area).toMatchObject({ x: 16, y: 32 });
  expect(tileImage(grown, 6, { width: 48, height: 32 }).area).toMatchObject({ x: 32, y: 16 });
  expect(() => tileImage(grown, 6, { width: 32, height: 32 })).toThrow('"rock" has no tile 5: its image is 32x32');
  const unsized = await load(sheet, 3);
  expect(tileImage(unsized, 3, { width: 32, height: 32 }).area).toMatchObject({ x: 0, y: 16 });
  expect(() => tileImage(unsized, 3)).toThrow("does not record its image's size");
  const collection = await load({ tilewidth: 16, tileheight: 16, tiles: [{ id: 0, image: 'a.png' }] }, 1);
  expect(tileImage(collection, 1, { width: 8, height: 40 })).toMatchObject({
    area: { height: 40 },
    offset: { y: -24 },
  });
});

test('a layer of XML tiles may have more cells than a file may have elements', async () => {
  const cells = '<tile gid="2"/>\n<tile/>\n'.repeat(150_000);
  const level = tmx(`<layer name="🌳"><data>${cells}</data></layer>`, 'width="600" height="500"');
  const [{ name, tiles }] = (await loadMap(level)).tileLayers;
  expect([name, tiles.length, ...tiles.slice(-2)]).toEqual(['🌳', 300_000, 2, 0]);
});

test('so may the chunks of an infinite map', async () => {
  const chunk = (x) =>
    `<chunk x="${x}" y="0" width="300" height="500">\n${'<tile gid="2"/>\n<tile/>\n'.repeat(75_000)}</chunk>`;
  const level = tmx(`<layer><data>\n${chunk(-300)}\n${chunk(0)}</data></layer>`, 'infinite="1" width="9" height="9"');
  const [{ origin, tiles }] = (await loadMap(level)).tileLayers;
  expect([origin.column, tiles.length, ...tiles.slice(-2)]).toEqual([-300, 300_000, 2, 0]);
});
