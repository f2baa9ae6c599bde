import { deflateSync, gzipSync } from 'node:zlib';
import { loadTiledMap } from '@skitter/engine/tiled';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture, littleEndian, loadMap, serve, tmj, tmx, zstdFrame } from './files.ts';

const csv = (cells: string) => tmx(`<layer name="ground"><data encoding="csv">${cells}</data></layer>`);
const packed = (compression: string, bytes: Buffer) =>
  tmj([{ type: 'tilelayer', name: 'ground', encoding: 'base64', compression, data: bytes.toString('base64') }]);
const withTileset = (tileset: object) => tmj([], { tilesets: [{ firstgid: 1, ...tileset }] });
const withObject = (object: object) => tmj([{ type: 'objectgroup', name: 'things', objects: [{ id: 7, ...object }] }]);
const withProperty = (attributes: string) => tmx(`<properties><property name="p" ${attributes}/></properties>`);
const chunk = (at: number) => ({ x: at, y: at, width: 1, height: 1, data: [1] });
const rock = JSON.parse(fixture('sets/rock.tsj'));
const fourTiles = littleEndian([1, 2, 3, 4]);
const zeros = Buffer.alloc(20_000_000);
const others = {
  'loop.tsx': '<tileset source="loop.tsx"/>',
  'loop.tx': '<template><object template="loop.tx"/></template>',
  'stray.tx': '<template><tileset firstgid="1" source="sets/plants.tsx"/><object gid="9"/></template>',
  'hen.tsx':
    '<tileset tilewidth="1" tileheight="1"><tile id="0"><objectgroup><object template="egg.tx"/></objectgroup></tile></tileset>',
  'egg.tx': '<template><tileset firstgid="1" source="hen.tsx"/><object gid="1"/></template>',
  'page.tsx': '<!DOCTYPE html><html><body>Not found</body></html>',
};

test.each<[unknown, string]>(
  [
    [' \n', 'the file is empty'],
    [Buffer.from(tmx(''), 'utf16le').toString(), 'UTF-16'],
    ['{"layers": [', 'not valid JSON'],
    ['\n\n{"layers": [],\n}', 'line 3, column 14: remove the comma'],
    ['null', 'received null'],
    [tmx('<layer>'), 'not valid XML'],
    [`<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>${withProperty('value="&b;"')}`, "entity isn't defined"],
    [fixture('sets/rock.tsx'), 'expected a Tiled map but found "tileset"'],
    [tmx('', 'width="two" height="2"'), 'width: Invalid type: Expected number but received "two"'],
    [tmx('', 'width="2"'), 'height is missing'],

    [tmj([], { orientation: 'hexagonal' }), '"hexagonal" maps are not supported'],
    [tmx('<voxellayer/>'), '"voxellayer"'],
    [tmx('<objectgroup><object id="1"><star/></object></objectgroup>'), '<star> is not supported'],
    [tmx('<imagelayer><image><data encoding="base64">AA==</data></image></imagelayer>'), 'embedded image data'],
    [tmx('<layer><data encoding="hex"/></layer>'), '"hex"'],
    [packed('lzma', fourTiles), '"lzma"'],
    [withTileset({ ...rock, tilewidth: 8, tilerendersize: 'grid' }), 'tilerendersize'],
    [withProperty('type="date" value="1"'), 'property "p": the type "date" is not supported'],
    [withProperty('type="int" value=""'), 'property "p": Invalid type'],
    [tmj([], { properties: { old: 1 } }), 'save it again in a newer Tiled'],

    [tmx('<layer name="ground"/>'), 'layer "ground": the layer has no data'],
    [tmj([{ type: 'tilelayer', name: 'ground', chunks: [] }]), 'layer "ground" has no data'],
    [csv('1,2,x,4'), 'layer "ground": tile 3 of the data is "x"'],
    [csv('1,,3,4'), 'tile 2 of the data is ""'],
    [csv('1,2 3,4'), 'tile 2 of the data is "2 3"'],
    [csv('1,2,3,4294967297'), '"4294967297", which is not a tile id'],
    [tmj([{ type: 'tilelayer', data: [1, 2, -1, 4] }]), 'tile 3 of the data is -1'],
    [csv('1,2,70000,4'), 'column 0, row 1: tile id 70000 is in no tileset'],
    [withObject({ gid: 70000 }), 'layer "things": object 7: tile id 70000 is in no tileset'],
    [withObject({ template: 'stray.tx' }), 'template "stray.tx": tile id 9 is not in its tileset'],
    [withTileset({ ...rock, image: '' }), 'the animation of tile 2 shows tile 2'],
    [tmx('<tileset firstgid="1" source="sets/plants.tsx"/>'), 'the same firstgid'],
    [tmx('<layer><data encoding="base64">@@@@</data></layer>'), 'bad base64 data'],
    [packed('zlib', deflateSync(fourTiles, { level: 0 }).fill(2, 7, 8)), 'bad zlib data: wrong checksum'],
    [packed('gzip', gzipSync(fourTiles, { level: 0 }).fill(2, 15, 16)), 'bad gzip data: wrong checksum'],
    [packed('zstd', zstdFrame([fourTiles]).subarray(0, -1)), 'bad zstd data: not exactly one whole frame'],

    [withTileset({ source: 'gone.tsx' }), 'gone.tsx: ENOENT'],
    [withTileset({ source: 'page.tsx' }), 'page.tsx: got an HTML page'],
    [withTileset({ source: 'loop.tsx' }), 'loop.tsx: source: a tileset file cannot refer to another'],
    [withObject({ template: 'loop.tx' }), 'loop.tx: object.template: a template cannot refer to another'],
    [withObject({ template: 'egg.tx' }), 'hen.tsx: tile 0: tile objects are not supported as collision shapes'],
    [tmx('<tileset firstgid="9" source="level"/>'), 'expected a Tiled tileset but found "map"'],

    [packed('zlib', deflateSync(zeros)), 'bad zlib data: unpacks past the limit of 16 bytes'],
    [packed('gzip', gzipSync(zeros)), 'bad gzip data: unpacks past the limit of 16 bytes'],
    [packed('zstd', zstdFrame([100_000])), 'bad zstd data: unpacks past the limit of 16 bytes'],
    [packed('zstd', zstdFrame(Array(1000).fill(0))), 'too many blocks'],
    [packed('zstd', zstdFrame([16], 20)), 'needs more memory than the limit'],
    [tmj([], { width: 100_000, height: 100_000 }), 'limit of 33554432 cells'],
    [tmj(Array(34).fill({ type: 'tilelayer', data: [] }), { width: 1000, height: 1000 }), 'limit of 33554432 cells'],
    [tmj([{ type: 'tilelayer', chunks: [chunk(-1e6), chunk(1e6)] }], { infinite: true }), 'limit of 33554432 cells'],
    [tmx('<group>'.repeat(200) + '</group>'.repeat(200)), 'limit of 100 levels'],
    [tmx('<group>'.repeat(100_000) + '</group>'.repeat(100_000)), 'limit of 100 levels'],
    [`{"layers":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'limit of 100 levels'],
    [tmx(`<objectgroup>${'<object/>'.repeat(250_000)}</objectgroup>`), 'limit of 250000 XML elements'],
    [
      tmx(`<objectgroup><object><polygon points="${'1,2 '.repeat(250_001)}"/></object></objectgroup>`),
      'limit of 250000 points',
    ],
    [`[${'{},'.repeat(250_000)}{}]`, 'limit of 250000 JSON objects'],
    ['x'.repeat(64_000_001), 'limit of 64000000 characters'],
  ].map(([map, cause]) => [cause, map] as [string, unknown]),
)('names the file and says %s', async (cause, map) => {
  const loading = loadMap(map, others);
  await expect(loading).rejects.toThrow(/^level: /);
  await expect(loading).rejects.toThrow(cause);
});

test.each(['maps/cave.tmx', 'maps/cave.tmj'])('%s cut short anywhere is refused', async (url) => {
  const text = fixture(url).trimEnd();
  const property = fc.asyncProperty(fc.nat(text.length - 1), async (length) => {
    await expect(loadTiledMap(url, serve({ [url]: text.slice(0, length) }))).rejects.toThrow(url);
  });
  await fc.assert(property);
});

test('a wrong value anywhere never gets past the checks to crash the loader', async () => {
  const url = 'maps/cave.tmj';
  const wrong = fc.constantFrom(null, -1, 1.5, 1e300, '', 'x', true, [], [null], {});
  const property = fc.asyncProperty(fc.nat(150), wrong, async (target, replacement) => {
    let visited = 0;
    const level = JSON.parse(fixture(url), (_, value) => (visited++ === target ? replacement : value));
    let error = await loadTiledMap(url, serve({ [url]: level })).catch((reason) => reason);
    while (error.cause) error = error.cause;
    expect([TypeError, RangeError]).not.toContain(error.constructor);
  });
  await fc.assert(property, { numRuns: 300 });
});
