import { BLOCK_IDS, type Ninedraft, type NinedraftWorld, TILE } from '@skitter/game/ninedraft';
import { type Art, type Plane, tiles } from '@skitter/web';
import { BLOCK_DRAWINGS, CROWN_OUTLINE, GRASS, PLANTS, TRUNK, wash } from '../art/blocks.ts';
import { sketch } from '../art/sketch.ts';
import { fill, INK } from '../art/svg.ts';

const [DIRT, WOOD, LEAVES] = (['dirt', 'wood', 'leaves'] as const).map((block) => BLOCK_IDS.indexOf(block));
const NIGHT = '#2a1c3d';
/** How dark each shade is. Shades are part of the pictures, so a cell costs one plain copy. */
const SHADES = [0, 0.1, 0.2, 0.3, 0.4];
const WALL_SHADES = [0.52, 0.62, 0.72, 0.78];
/** The back wall turns from dirt to stone at this depth. */
const SOIL_ROWS = 4;
const NOTHING = -1;

/** Numbers pictures for `tiles`. */
function createCatalogue() {
  const art: Art[] = [];
  const add = (drawing: string): number => art.push(sketch(drawing)) - 1;
  return {
    art,
    add,
    /** For a picture that sticks out of its cell. */
    addLarge(drawing: string, margin = 5): number {
      const corner = margin / (TILE + 2 * margin);
      return art.push({ ...sketch(drawing, TILE, TILE, margin), anchor: { x: corner, y: corner } }) - 1;
    },
  };
}

/** A number that is fixed for a cell, and unlike its neighbours'. */
function scatter(column: number, row: number): number {
  const mixed = Math.imul(column, 0x9e3779b1) ^ Math.imul(row, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 16;
}

const grid = ({ grids }: NinedraftWorld) => grids.blocks;

/** Blocks, darker with depth and away from the open, and the wall behind what is hollow. */
const ground: Plane<Ninedraft> = (app) => {
  const { art, add, addLarge } = createCatalogue();
  const shaded = (drawings: readonly string[], shades: readonly number[]): number[][] =>
    drawings.map((drawing) => shades.map((shade) => add(drawing + wash(NIGHT, shade))));
  const blocks = BLOCK_IDS.map((id) =>
    id === 'air' || id === 'leaves' ? [] : shaded(BLOCK_DRAWINGS[id], /dirt|stone|ore/.test(id) ? SHADES : [0]),
  );
  const walls = [BLOCK_DRAWINGS.dirt, BLOCK_DRAWINGS.stone].map((drawings) => shaded(drawings, WALL_SHADES));
  const trunk = add(TRUNK);
  const crown = addLarge(CROWN_OUTLINE);
  const plants = PLANTS.map(add);

  const pick = (tile: number, column: number, row: number, { grids }: NinedraftWorld): number => {
    const { get } = grids.blocks;
    const depth = row - grids.surface.get(column, 0);
    const chance = scatter(column, row);
    const choose = (variants: number[][], shade: number): number => {
      const shades = variants[chance % variants.length];
      return shades[Math.min(shade, shades.length - 1)];
    };
    if (tile === LEAVES) return crown;
    if (tile === WOOD && !grids.placed.get(column, row)) return trunk;
    if (tile === 0) {
      if (depth >= 0) return choose(walls[depth < SOIL_ROWS ? 0 : 1], Math.min(depth >> 1, 1) + (depth >> 4));
      return (depth === -1 && get(column, row + 1) === DIRT && plants[chance % 7]) || NOTHING;
    }
    const isWalled = (reach: number): number =>
      get(column - reach, row) && get(column + reach, row) && get(column, row - reach) && get(column, row + reach) && 1;
    const cover = Math.min(Math.max(depth, 0), isWalled(1) && 1 + isWalled(2));
    return choose(blocks[tile], cover + (depth > 8 ? 1 : 0) + (depth > 24 ? 1 : 0));
  };
  return tiles<Ninedraft>(art, { grid, pick })(app);
};

/** The line along each side of a cell: top, right, bottom, left. */
const SIDES = ['M0 0h32v1.500H0Z', 'M30.5 0H32v32h-1.500Z', 'M0 30.500h32V32H0Z', 'M0 0h1.500v32H0Z'];

/** What lies over the blocks: outlines where they meet the open, grass, and leaves. */
const trim: Plane<Ninedraft> = (app) => {
  const { art, add, addLarge } = createCatalogue();
  const [bare, grassy] = ['', GRASS].map((under) =>
    Array.from({ length: 16 }, (_, open) =>
      open || under ? add(under + fill(SIDES.filter((_, side) => (open >> side) & 1).join(''), INK)) : NOTHING,
    ),
  );
  const leaves = BLOCK_DRAWINGS.leaves.map((drawing) => addLarge(drawing));

  const pick = (tile: number, column: number, row: number, { grids }: NinedraftWorld): number => {
    if (tile === 0) return NOTHING;
    if (tile === LEAVES) return leaves[(scatter(column, row) % 5) % leaves.length];
    const { get } = grids.blocks;
    const depth = row - grids.surface.get(column, 0);
    const open =
      +!get(column, row - 1) |
      (+!get(column + 1, row) << 1) |
      (+!get(column, row + 1) << 2) |
      (+!get(column - 1, row) << 3);
    return (tile === DIRT && depth <= 0 && (open & 1 || !grids.placed.get(column, row)) ? grassy : bare)[open];
  };
  return tiles<Ninedraft>(art, { grid, pick })(app);
};

export const land = [ground, trim];
