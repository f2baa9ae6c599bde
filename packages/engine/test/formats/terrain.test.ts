import { castRay, isBoxFree, sweepBox } from '@skitter/engine';
import { mapTerrain } from '@skitter/engine/tiled';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadMap, tmj } from './files.ts';

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const shaped = (id, shape, rest) => ({ id, objectgroup: { objects: [shape] }, ...rest });
const tiles = [
  { id: 0, type: 'solid' },
  { id: 1, type: 'One Way' },
  shaped(2, { polygon: points([0, 16], [16, 8], [16, 16]) }),
  shaped(3, { y: 4, width: 16, height: 2 }, { type: 'oneWay' }),
  { id: 4, type: 'ramp' },
];
const tilesets = [{ firstgid: 1, image: 'a.png', tilewidth: 16, tileheight: 16, columns: 6, tilecount: 6, tiles }];
const [solid, oneWay, slope, shelf, ramp, plain] = [1, 2, 3, 4, 5, 6];
const [flipX, flipY, flipDiagonal] = [2 ** 31, 2 ** 30, 2 ** 29];

const layer = (gid, rest) => ({ type: 'tilelayer', name: 'ground', data: [0, 0, gid, 0], ...rest });
const objects = (...list) => ({ type: 'objectgroup', name: 'things', objects: list });
const terrainOf = async (layers, options, rest) =>
  mapTerrain(await loadMap(tmj(layers, { tilesets, ...rest })), options);
const groundAt = (terrain, x) => castRay(terrain, { x, y: -100 }, { x, y: 100 })?.y;

test.each([
  ['the class solid', solid, 16],
  ['the class oneWay', oneWay, 16],
  ['a polygon', slope, 30],
  ['a flipped polygon', slope + flipX, 26],
  ['a polygon upside down', slope + flipY, 16],
  ['a one-way rectangle', shelf, 20],
  ['a class of your own', ramp, 28],
  ['a flipped class', ramp + flipX, 20],
  ['a polygon on its side', slope + flipDiagonal + flipX, 24],
])('%s gives the ground its height', async (_, gid, y) => {
  const terrain = await terrainOf([layer(gid)], { classes: { ramp: { left: 0, right: 1 } } });
  expect(groundAt(terrain, 4)).toBeCloseTo(y);
  expect(groundAt(terrain, 20)).toBeUndefined();
  const rises = sweepBox(terrain, { x: 4, y: 40, width: 2, height: 2 }, 0, -40);
  expect(rises.top).toBe(gid !== oneWay && gid !== shelf);
});

test('plain tiles are solid only on a layer that is named or has the class', async () => {
  await expect(terrainOf([layer(plain)])).rejects.toThrow('The map has no terrain');
  await expect(terrainOf([layer(solid, { parallaxx: 0.5 })])).rejects.toThrow('The map has no terrain');
  await expect(terrainOf([layer(plain)], { layers: ['gruond'] })).rejects.toThrow('no layer named "gruond"');
  expect(groundAt(await terrainOf([layer(plain)], { layers: ['ground'] }), 4)).toBeCloseTo(16);
  expect(groundAt(await terrainOf([layer(plain, { class: 'solid', visible: false })]), 4)).toBeCloseTo(16);
  expect(
    groundAt(await terrainOf([layer(ramp)], { layers: ['ground'], classes: { ramp: 'empty' } }), 4),
  ).toBeUndefined();
});

test('terrain lies where an offset layer, an infinite map and oblong cells are drawn', async () => {
  expect(groundAt(await terrainOf([layer(solid, { offsetx: 9, offsety: 3 })]), 20)).toBeCloseTo(19);
  const chunks = [{ x: -2, y: -3, width: 2, height: 1, data: [0, solid] }];
  expect(groundAt(await terrainOf([{ type: 'tilelayer', chunks }], {}, { infinite: true }), -4)).toBe(-48);
  expect(groundAt(await terrainOf([layer(solid)], {}, { tilewidth: 24, tileheight: 10 }), 23)).toBeCloseTo(10);
});

test.each([
  [{ x: 2, y: 5, width: 20, height: 4 }, 5],
  [{ x: 0, y: 0, width: 40, height: 4, rotation: 45 }, 8],
  [{ x: 0, y: 7, width: 16, height: 30, ellipse: true }, 7],
  [{ x: 0, y: 10, polyline: points([0, 0], [16, -8], [16, 9]) }, 6],
  [{ gid: slope, x: 0, y: 32, width: 32, height: 32 }, 28],
])('an object of the class solid is terrain: %j', async (object, y) => {
  expect(groundAt(await terrainOf([objects({ type: 'solid', ...object }, { width: 30, height: 30 })]), 8)).toBeCloseTo(
    y,
    3,
  );
});

test('no box gets into a polygon of any shape', async () => {
  const coordinate = fc.integer({ min: 0, max: 640 }).map((tenths) => tenths / 10);
  const corners = fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 3, maxLength: 7 });
  const move = fc.tuple(fc.integer({ min: -60, max: 60 }), fc.integer({ min: -60, max: 60 }));
  const property = fc.asyncProperty(corners, fc.array(move, { minLength: 20 }), async (polygon, moves) => {
    const terrain = await terrainOf(
      [objects({ polygon })],
      { layers: ['things'], edges: 'walled' },
      { width: 6, height: 6 },
    );
    let box = { x: 80, y: 80, width: 7, height: 9 };
    for (const [dx, dy] of moves) {
      const { x, y } = sweepBox(terrain, box, dx, dy);
      box = { ...box, x, y };
      if (!isBoxFree(terrain, box)) expect.fail(`it is inside at ${x}, ${y} after ${dx}, ${dy}`);
    }
  });
  await fc.assert(property, { numRuns: 100 });
});
