import { clamp, cos, type Grid, lerp, type Random, sin } from '@skitter/engine';
import { type BlockId, tileOf } from '../tables/blocks.ts';

/** Depths run from 0 at the top of the stone to 1 at the bottom of the world. */
const ORES: readonly { block: BlockId; from: number; to: number; cellsPerVein: number; steps: number }[] = [
  { block: 'iron_ore', from: 0.15, to: 0.8, cellsPerVein: 130, steps: 7 },
  { block: 'gold_ore', from: 0.5, to: 1, cellsPerVein: 260, steps: 5 },
  { block: 'diamond_ore', from: 0.8, to: 1, cellsPerVein: 240, steps: 4 },
];
const CELLS_PER_CAVE = 520;
/** Columns on each side of the start that are level. */
const CLEARING = 9;

interface Land {
  readonly grid: Grid;
  readonly random: Random;
  /** The row of the ground in each column. */
  readonly surface: readonly number[];
  readonly start: number;
  /** The row below which nearly all is stone. */
  readonly stoneRow: number;
}

/** Fills empty grids with a landscape, and gives the player's column. */
export function generate(
  { blocks: grid, surface: skyline }: Record<'blocks' | 'surface', Grid>,
  random: Random,
): number {
  const { columns, rows } = grid;
  const start = columns >> 1;
  const level = clamp(Math.round(rows * 0.33), 20, 48);
  const [hills, knolls, soil] = [30, 9, 6].map((wavelength) => createNoise(random, columns, wavelength));
  const surface = Array.from({ length: columns }, (_, column) => {
    const wildness = clamp((Math.abs(column - start) - CLEARING) / 10, 0, 1);
    return level + Math.round(wildness * (hills(column) * 7 + knolls(column) * 2.5));
  });
  skyline.cells.set(surface);
  const [dirt, stone] = [tileOf('dirt'), tileOf('stone')];
  for (const [column, top] of surface.entries()) {
    const bedRow = top + 4 + Math.round(soil(column) * 1.6);
    for (let row = top; row < rows; row++) grid.set(column, row, row < bedRow ? dirt : stone);
  }
  const land = { grid, random, surface, start, stoneRow: level + 5 };
  digCaves(land);
  layOres(land);
  plantTrees(land);
  return start;
}

/** A smooth, random curve between -1 and 1. */
function createNoise(random: Random, columns: number, wavelength: number): (column: number) => number {
  const knots = Array.from({ length: Math.ceil(columns / wavelength) + 1 }, () => random.range(-1, 1));
  return (column) => {
    const knot = Math.floor(column / wavelength);
    const along = column / wavelength - knot;
    return lerp(knots[knot], knots[knot + 1], along * along * (3 - 2 * along));
  };
}

function digCaves(land: Land): void {
  const { grid, random, surface, start, stoneRow } = land;
  const caves = (grid.columns * (grid.rows - stoneRow)) / CELLS_PER_CAVE;
  for (let cave = 0; cave < caves; cave++) {
    const x = ((cave + random.next()) / caves) * grid.columns;
    tunnel(land, x, random.range(stoneRow + 4, grid.rows), random.pick([0, Math.PI]), 5);
  }
  // Openings slope down and away from the start.
  for (const way of [-1, 1]) {
    for (let x = start + way * random.int(17, 28); grid.contains(x, 0); x += way * random.int(40, 70)) {
      tunnel(land, x, surface[x], Math.PI / 2 - way * 0.85, 0);
    }
  }
}

/** Digs a winding passage of changing width that leaves `roof` rows of ground above it. */
function tunnel({ grid, random, surface }: Land, x: number, y: number, heading: number, roof: number): void {
  let bend = 0;
  let radius = 1.6;
  for (let steps = random.int(24, 50); steps > 0; steps--) {
    for (let column = Math.ceil(x - radius); column <= x + radius; column++) {
      for (let row = Math.ceil(y - radius); row <= y + radius; row++) {
        const isInside = (column - x) * (column - x) + (row - y) * (row - y) <= radius * radius;
        if (isInside && row >= surface[column] + roof && row < grid.rows - 1) grid.set(column, row, 0);
      }
    }
    bend = clamp(bend + random.range(-0.35, 0.35), -0.7, 0.7);
    radius = clamp(radius + random.range(-0.3, 0.3), 1.15, 2.6);
    x += cos(heading + bend);
    y += sin(heading + bend);
  }
}

/** Veins are spread evenly from left to right, so no stretch of the world is barren. */
function layOres({ grid, random, stoneRow }: Land): void {
  const depth = grid.rows - stoneRow;
  const stone = tileOf('stone');
  for (const { block, from, to, cellsPerVein, steps } of ORES) {
    const veins = Math.max(6, Math.round((grid.columns * depth * (to - from)) / cellsPerVein));
    for (let vein = 0; vein < veins; vein++) {
      let column = Math.floor(((vein + random.next()) / veins) * grid.columns);
      let row = stoneRow + Math.floor(random.range(from, to) * depth);
      for (let step = 0; step < steps; step++) {
        if (grid.get(column, row) === stone) grid.set(column, row, tileOf(block));
        if (random.chance(0.6)) column += random.pick([-1, 1]);
        else row += random.pick([-1, 1]);
      }
    }
  }
}

function plantTrees(land: Land): void {
  const { grid, random, start } = land;
  plantTree(land, start + 6, false);
  plantTree(land, start - 8, true);
  for (const way of [-1, 1]) {
    for (let column = start + way * 15; grid.contains(column + way * 3, 0); column += way * random.int(6, 16)) {
      plantTree(land, column, random.chance(0.15));
    }
  }
}

function plantTree({ grid, random, surface }: Land, column: number, hasHive: boolean): void {
  const ground = surface[column];
  if (!grid.get(column, ground)) return;
  const top = ground - random.int(hasHive ? 5 : 4, 6);
  const grow = (across: number, row: number, block: BlockId): void => {
    if (!grid.get(column + across, row)) grid.set(column + across, row, tileOf(block));
  };
  for (let row = top; row < ground; row++) grow(0, row, 'wood');
  for (const [down, reach] of random
    .pick([
      [1, 2, 2, 2],
      [0, 1, 2, 2],
      [1, 2, 2, 1],
    ])
    .entries()) {
    for (let across = -reach; across <= reach; across++) grow(across, top - 2 + down, 'leaves');
  }
  if (hasHive) grow(-1, top + 2, 'hive');
}
