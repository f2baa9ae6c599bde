import { createGrid, createRandom, findPath, flowField, textMap } from '@skitter/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const TILE = 10;
const centre = (column, row) => ({ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE });
const cellOf = ({ x, y }) => [Math.floor(x / TILE), Math.floor(y / TILE)];

const mazes = fc
  .tuple(
    fc.nat(),
    fc.integer({ min: 1, max: 24 }),
    fc.integer({ min: 1, max: 24 }),
    fc.constantFrom(0, 0.15, 0.3, 0.45),
  )
  .map(([seed, columns, rows, solidShare]) => {
    const random = createRandom(seed);
    const grid = createGrid({ columns, rows, tileSize: TILE });
    grid.cells.set(grid.cells.map(() => Number(random.chance(solidShare))));
    const places = Array.from({ length: 4 }, () => ({
      x: random.range(-2, columns * TILE),
      y: random.range(0, rows * TILE + 2),
    }));
    return { grid, places };
  });

const isOpen = (grid, column, row) => grid.contains(column, row) && !grid.get(column, row);

/** The length of one step in cells, or Infinity if it is not allowed. */
function stepLength(grid, [column, row], [toColumn, toRow], diagonal) {
  const length = Math.hypot(toColumn - column, toRow - row);
  const isClear = isOpen(grid, toColumn, toRow) && isOpen(grid, column, toRow) && isOpen(grid, toColumn, row);
  return isClear && length <= (diagonal ? 1.5 : 1) ? length : Infinity;
}

/** A plain breadth-first search, which takes a cell again when it finds a shorter way to it. */
function breadthFirst(grid, goals, diagonal) {
  const queue = goals.map(cellOf).filter((cell) => isOpen(grid, ...cell));
  const lengths = new Map(queue.map((cell) => [cell.join(), 0]));
  for (const cell of queue) {
    for (let i = 0; i < 9; i++) {
      const next = [cell[0] + (i % 3) - 1, cell[1] + Math.floor(i / 3) - 1];
      const length = lengths.get(cell.join()) + stepLength(grid, cell, next, diagonal);
      if (length >= (lengths.get(next.join()) ?? Infinity) - 1e-9) continue;
      lengths.set(next.join(), length);
      queue.push(next);
    }
  }
  return (place) => lengths.get(cellOf(place).join()) ?? Infinity;
}

test('a path takes allowed steps, and is as short as a breadth-first search says', () => {
  fc.assert(
    fc.property(mazes, fc.boolean(), ({ grid, places: [to, ...starts] }, diagonal) => {
      const shortest = breadthFirst(grid, [to], diagonal);
      for (const from of starts) {
        const path = findPath(grid, from, to, { diagonal });
        expect(path === null).toBe(shortest(from) === Infinity);
        if (!path) continue;
        const cells = [from, ...path].map(cellOf);
        const length = cells.slice(1).reduce((sum, cell, i) => sum + stepLength(grid, cells[i], cell, diagonal), 0);
        expect([length, cells.at(-1)]).toEqual([expect.closeTo(shortest(from), 2), cellOf(to)]);
      }
    }),
  );
});

test('a flow field has the same lengths, and leads a walker round the walls to a goal', () => {
  fc.assert(
    fc.property(mazes, fc.boolean(), ({ grid, places: [start, ...goals] }, diagonal) => {
      const field = flowField(grid, goals, { diagonal });
      const shortest = breadthFirst(grid, goals, diagonal);
      const everywhere = Array.from(grid.cells, (_, i) => centre(i % grid.columns, Math.floor(i / grid.columns)));
      const lengthAt = ({ x, y }) => field.distance(x, y) / TILE;
      expect(everywhere.filter((place) => Math.abs(lengthAt(place) - shortest(place)) > 0.01)).toEqual([]);
      if (shortest(start) === Infinity) return void expect(field.direction(start.x, start.y)).toEqual({ x: 0, y: 0 });
      const walker = { ...start };
      for (let pixels = 0; pixels < (shortest(start) + 3) * TILE; pixels++) {
        if (goals.some(({ x, y }) => Math.hypot(x - walker.x, y - walker.y) <= 1)) return;
        const way = field.direction(walker.x, walker.y);
        walker.x += way.x;
        walker.y += way.y;
        if (!isOpen(grid, ...cellOf(walker))) expect.fail('It walked into a wall.');
      }
      expect.fail('It never arrived.');
    }),
  );
});

test('on a huge grid, a walled-in start or goal and an open crossing each look at few cells', () => {
  const grid = createGrid({ columns: 2000, rows: 2000, tileSize: TILE });
  for (let i = 0; i < 5; i++)
    for (const [column, row] of [
      [i, 4],
      [4, i],
    ])
      grid.set(column, row, 1);
  let looks = 0;
  const isSolid = (tile) => ++looks > 0 && tile > 0;
  expect(findPath(grid, centre(1, 1), centre(1900, 1500), { isSolid })).toBeNull();
  expect(findPath(grid, centre(1900, 1500), centre(1, 1), { isSolid })).toBeNull();
  expect(findPath(grid, centre(9, 9), centre(1900, 1500), { isSolid })).toHaveLength(1891);
  expect(looks).toBeLessThan(50_000);
});

test('a text map is a grid for paths, and misuse is named', () => {
  const map = textMap(['@#.', '.#!', '...'], { tileSize: TILE });
  const [[from], [to]] = [map.places('@'), map.places('!')];
  expect(findPath(map, from, to)).toEqual([centre(0, 1), centre(0, 2), centre(1, 2), centre(2, 2), centre(2, 1)]);
  expect(findPath(map, from, from)).toEqual([]);
  expect(() => findPath(map, 3, to)).toThrow('needs an x and a y');
  expect(() => flowField({ tileSize: TILE }, to)).toThrow('need a grid');
});
