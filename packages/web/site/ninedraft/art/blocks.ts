import type { BlockId } from '@skitter/game/ninedraft';
import {
  BERRY,
  fill,
  GEM,
  INK,
  inked,
  LEAF,
  line,
  moved,
  oval,
  PAPER,
  SOIL,
  STONE,
  SUN,
  slab,
  tuft,
  WOOL,
} from './svg.ts';

const CELL = 'M-1-1h34v34h-34Z';
export const wash = (color: string, opacity = 1): string => fill(CELL, color, opacity);

const pebble = (x: number, y: number, size: number): string =>
  fill(oval(x + 0.4, y + 0.9, size, size * 0.72), SOIL[2]) + fill(oval(x, y, size, size * 0.72), '#ddae7c');
const dirt = (marks: string): string => wash('#c28a58') + marks;
const DIRT = [
  dirt(pebble(9, 20, 2.8) + line('M19 9q3-1.5 6 0M22 26h2M6 7h.1', SOIL[2], 1.6)),
  dirt(pebble(23, 12, 2) + pebble(19, 25, 1.4) + line('M4 14q3 1.5 6 0M8 27h.1M14 5h1', SOIL[2], 1.6)),
  dirt(line('M12 21q3-1.5 6 0M25 6h.1M27 27h.1M6 11h2', SOIL[2], 1.6) + line('M21 14h1M5 26h.1', '#ddae7c', 1.8)),
];

const rock = (x: number, y: number, width: number, height: number): string =>
  fill(slab(x, y + 1.2, width, height, 3.2), STONE[2]) +
  fill(slab(x, y, width, height, 3.2), '#b3acbd') +
  line(`M${x + 3} ${y + 2}h${width / 4}`, STONE[0], 1.2);
const stone = (marks: string): string => wash('#a29bae') + marks;
const STONES = [
  stone(rock(2, 3, 17, 10) + rock(15, 19, 14, 9) + line('M5 23h3M25 8h1', STONE[2])),
  stone(rock(17, 4, 12, 8) + line('M4 17l5 3 1 5m-1-5 5-2M22 25h4', STONE[2], 1.2)),
  stone(rock(4, 16, 19, 11) + line('M7 7h4M21 5l3 4h4', STONE[2], 1.2)),
];

/** Three lumps of one shape, set in stone. */
const ore = (lump: string): string =>
  stone(
    ['translate(10 10)', 'translate(23 16) scale(.8)', 'translate(12 24) scale(.7)']
      .map((at) => moved(at, lump))
      .join(''),
  );
const nugget =
  inked(oval(0, 0, 5, 4), '#e8ad8c', 1.2) +
  fill('M5 0A5 4 0 0 1-3 3Q3 3 5 0', '#bf7a5e') +
  line('M-2.5-1l1.5-1', PAPER, 1.2);
const flake = inked('M0-6.5 2-2 6.5 0 2 2 0 6.5-2 2-6.5 0-2-2Z', SUN[1], 1.1) + fill('M6.5 0 2 2 0 6.5V0Z', SUN[2]);
/** A cut stone about the origin, 12 wide. */
export const gem = (outline: number): string =>
  inked('M-3.5-4.5h7L6-1 0 6-6-1Z', GEM[1], outline) +
  fill('M6-1 0 6 2-1Z', GEM[2]) +
  fill('M-3.5-4.5H0L-2-1h-4Z', GEM[0]);

export const flame = (transform: string): string =>
  moved(
    transform,
    fill('M0-9C1-4 6-3 6 2A6 5.5 0 0 1-6 2Q-6-1-3.5-4-3-2-2-2-2-6 0-9', BERRY[1]) +
      fill('M.5-3Q4 1 3.5 3.5A3.5 3.2 0 0 1-3.5 3.5Q-3 0 .5-3', SUN[1]),
  );

const planks =
  wash('#e0b078') +
  line('M0 10.5h32M0 21.5h32M0 32h32', SOIL[2], 1.4) +
  line('M15 7q5-3 12-1M5 17q4-3 8 0t9 1M17 28q4-2 10-1', SOIL[1], 1) +
  line('M3 7h.1M29 16h.1M3 28.5h.1', SOIL[3], 1.6) +
  line('M3 3.5h9M14 14.5h8M4 25.5h10', SOIL[0], 1.2);

export const TRUNK =
  wash(SOIL[2]) +
  fill('M24-1h9v34h-9q3-8 0-16t0-18', '#87553b') +
  line('M5 3v11M13 20v8', SOIL[1], 2) +
  line('M11 2q2 5 0 10M19 14q-2 6 0 13M6 21v7M20 1v5', SOIL[3], 1.2);

/** A crown is drawn in two passes, so that neighbouring leaves share one outline. */
const BUSH = tuft(16, 16, 13, 13, 6.2, 10) + slab(-1, -1, 34, 34, 4);
export const CROWN_OUTLINE = inked(BUSH, LEAF[3], 1.4, LEAF[3]);
const crown = (shift: string, marks: string): string =>
  fill(BUSH, LEAF[2]) + moved(shift, fill(tuft(15, 14, 7, 6, 5, 7), '#74b85b') + marks);

/** Each block in a 32 px cell. Where it has several drawings, the cell's place chooses one. */
export const BLOCK_DRAWINGS: Readonly<Record<Exclude<BlockId, 'air'>, readonly string[]>> = {
  dirt: DIRT,
  stone: STONES,
  wood: [planks],
  leaves: [
    crown('translate(-2 -2)', line('M7 10q2 3 5 1M17 19q3 3 5 0', LEAF[2]) + line('M15 5q3-1 5 1', '#a9d87c', 1.8)),
    crown(
      'translate(4 1) scale(.9)',
      line('M16 9q3 3 5 0M7 18q2 3 5 1', LEAF[2]) + line('M5 9q1-3 4-3', '#a9d87c', 1.8),
    ),
    crown(
      'translate(-1 4)',
      line('M6 12q2 3 5 1', LEAF[2]) + fill(tuft(19, 15, 1.9, 1.9, 1.4, 5), BERRY[0]) + fill(oval(19, 15, 1.1), SUN[1]),
    ),
  ],
  iron_ore: [ore(nugget)],
  gold_ore: [ore(flake)],
  diamond_ore: [ore(gem(1.1))],
  crafting_table: [
    wash(SOIL[3]) +
      inked('M0 8h6v24H0ZM26 8h6v24h-6ZM6 25h20v3H6Z', SOIL[1], 0.6) +
      inked('M0 0h32v9H0Z', SOIL[0], 0.8) +
      line('M11 1v7M21 1v7M1 4.5h30', SOIL[1], 1) +
      line('M11 14v8', SOIL[0], 1.8) +
      fill(`${slab(7.5, 12, 7, 4, 1)}M18 12h5v11l-2-2v-2l-1.5-1v-2l-1.5-1Z`, STONE[0]),
  ],
  furnace: [
    wash(STONE[2]) +
      inked('M0 0h32v6H0Z', STONE[0], 0.7) +
      line('M8 6v5M24 6v5M0 12h6M26 12h6M0 21h4M28 21h4', STONE[3], 1.1) +
      inked('M8 28v-8a8 8 0 0 1 16 0v8Z', INK, 1.8, STONE[0]) +
      flame('translate(16 22) scale(.8)'),
  ],
  hive: [
    wash(SUN[1]) +
      fill('M26 0h7v33h-7q3-16 0-33', SUN[2]) +
      line('M0 7q16 3 32 0M0 15q16 3 32 0M0 24q16 3 32 0', SUN[3], 1.1) +
      line('M4 4h7M4 12h3', SUN[0], 1.6) +
      inked(oval(15, 20, 4, 4.5), INK, 1.4, SUN[2]),
  ],
  honey: [
    wash(SUN[2]) +
      line('M5 20l4-2.5 4 2.5v5l-4 2.5-4-2.5ZM18 23l4-2.5 4 2.5v5l-4 2.5-4-2.5Z', SUN[1], 1.2) +
      fill('M-1-1h34v10q-3 0-3 5a2.5 2.5 0 0 1-5 0q0-5-4-5t-4 7a2.5 2.5 0 0 1-5 0q0-7-5-6t-8-2', SUN[1]) +
      line('M4 4h8m3 0h1', PAPER, 1.8),
  ],
  wool: [
    wash(WOOL[2]) +
      fill(tuft(15, 15, 10, 10, 5.5), PAPER) +
      line('M8 12a3 3 0 1 1 4 3M18 21a3 3 0 1 0 3-4M19 8q3-1 4 2M7 22q1 3 4 2', WOOL[3], 1.1),
  ],
  bricks: [
    wash(STONE[3]) +
      rock(0.6, 0.6, 19, 8.4) +
      rock(21, 0.6, 10.4, 8.4) +
      rock(0.6, 11.2, 9, 8.4) +
      rock(11, 11.2, 20.4, 8.4) +
      rock(0.6, 21.8, 16, 8.4) +
      rock(18, 21.8, 13.4, 8.4),
  ],
  terracotta: [
    wash('#d97b5c') +
      fill('M-1 11h34v10H-1Z', '#b95a48') +
      line('M0 18l4-4 4 4 4-4 4 4 4-4 4 4 4-4 4 4', SOIL[0], 1.5) +
      line('M8 5.5h.1M24 5.5h.1M16 26.5h.1', SOIL[0], 2.4),
  ],
};

/** Lies over the top of a cell of dirt. */
export const GRASS =
  fill('M0 0h32v9q-4 6-8 0-4 8-9 0-3 5-7 0-4 6-8 0Z', INK, 0.2) +
  fill('M0 0h32v7q-4 6-8 0-4 8-9 0-3 5-7 0-4 6-8 0Z', LEAF[2]) +
  fill('M0 0h32v4.5q-4 4-8 0-4 5-9 0-3 4-7 0-4 4-8 0Z', LEAF[1]) +
  line('M4 2.6h6M19 2.6h3', LEAF[0], 1.1);

const flower = (x: number, y: number, color: string): string =>
  line(`M${x} ${y}q1 4 0 ${32 - y}m0-2 3-3`, LEAF[2], 1.3) +
  fill(tuft(x, y, 2.2, 2.2, 1.7, 5), color) +
  fill(oval(x, y, 1.4), SUN[1]);
/** These stand in the cell above grass. */
export const PLANTS = [
  fill('M6 32l-2-7 4 4 1-8 2 8 4-4-2 7ZM22 32l-1-4 2 2 2-4v6Z', LEAF[2]),
  flower(11, 22, PAPER) + flower(22, 25, PAPER),
  flower(18, 21, BERRY[1]) + fill('M5 32l-1-5 3 3 2-5v7Z', LEAF[2]),
];

const SPLITS = [
  'M16 16l-4-3m4 3 5-2m-5 2-1 5',
  'M12 13l-1-5m10 6 4 2m-10 5-4 2',
  'M11 8 6 5m19 11 4-4m-18 11-2 6m6-8 6 4',
  'M12 13l-8 4m17-3 1-9 3-2m-4 22 6 3M11 8l4-5',
];
/** From the first hit to the last. */
export const CRACKS = SPLITS.map((_, stage) => {
  const path = SPLITS.slice(0, stage + 1).join('');
  return wash(INK, 0.06 * stage) + moved('translate(.6 .8)', line(path, '#fffdf688')) + line(path, INK, 1.5);
});
