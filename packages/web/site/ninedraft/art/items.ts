import { ITEM_IDS, ITEMS, type ItemId, type Tool } from '@skitter/game/ninedraft';
import type { Drawing } from '@skitter/web';
import { BLOCK_DRAWINGS, flame, gem } from './blocks.ts';
import { sketch } from './sketch.ts';
import {
  BERRY,
  clipped,
  fill,
  GEM,
  type Hue,
  INK,
  IRON,
  inked,
  LEAF,
  line,
  moved,
  oval,
  PAPER,
  rod,
  SOIL,
  STONE,
  SUN,
  slab,
} from './svg.ts';

const HUES: Readonly<Record<Tool['material'], Hue>> = { wood: SOIL, stone: STONE, iron: IRON, gold: SUN, diamond: GEM };

const handle = rod('M16 7V31', SOIL[2], 2.6);
/** Each tool stands upright here, and is leant over afterwards. */
const TOOL_DRAWINGS: Readonly<Record<Tool['kind'], (hue: Hue) => string>> = {
  pickaxe: ([light, plain, shade]) =>
    handle +
    inked('M2.5 12Q6 3 16 3t13.5 9Q23 8 16 8.5 9 8 2.5 12', plain) +
    fill('M29.5 12Q23 8 16 8.5V6.5Q24 6 29.5 12', shade) +
    line('M9 6.2q3-1.5 6-1.5', light, 1.2),
  axe: ([light, plain, shade]) =>
    handle +
    inked('M12.5 5h6q4 0 7-3 4 7 0 14-3-4-7-4h-6Z', plain) +
    fill('M12.5 10h7q4 0 7.3 3l-1.3 3q-3-4-7-4h-6Z', shade) +
    line('M25.2 5q1 2.5 .7 5', light, 1.3),
  shovel: ([light, plain, shade]) =>
    handle +
    rod('M13.5 31h5', SOIL[2], 2) +
    inked('M10.5 13V7Q11 2 16 0q5 2 5.5 7v6Z', plain) +
    fill('M16 0q5 2 5.5 7v6H16Z', shade) +
    line('M12.8 10V7l1-2', light, 1.2),
  sword: ([light, plain, shade]) =>
    rod('M16 24v7', SOIL[2], 2.6) +
    inked('M13 23V4l3-5 3 5v19Z', plain) +
    fill('M16-1l3 5v19h-3Z', shade) +
    line('M14.4 5v8', light, 1) +
    rod('M10.5 23.5h11', shade, 2.2),
};

const apple = ([light, plain, shade]: Hue, extra = ''): string =>
  rod('M16 11q0-4-2-6', SOIL[3], 0.8) +
  inked('M17 8q2-5 8-4-1 5-8 4', LEAF[1], 1.1) +
  inked('M16 11C6 5 2 16 7 24q4 6 9 3 5 3 9-3C30 16 26 5 16 11', plain) +
  fill('M26 13q3 6-1 11-4 6-9 3 9-2 10-14', shade) +
  line('M8.5 17q0-3 3-4', light, 1.8) +
  extra;
const ingot = ([light, plain, shade]: Hue): string =>
  inked('M6 14 21 8l6 3 3 8-18 7-10-5Z', plain) + fill('M12 17l15-6 3 8-18 7Z', shade) + line('M9 14l10-4', light);

type Loose = Exclude<ItemId, Tool['id'] | keyof typeof BLOCK_DRAWINGS>;
const DRAWINGS: Readonly<Record<Loose, string>> = {
  stick: rod('M7 26 25 6M16 16l7 1', SOIL[1], 2.6),
  apple: apple(BERRY),
  cooked_apple: apple(
    [SOIL[0], '#c4703f', SOIL[3], INK],
    line('M12 21l5-5M16 23l5-5', SOIL[3]) + line('M7 7q-2-2 0-4M28 9q2-2 0-4', STONE[1]),
  ),
  honey_apple: apple(
    BERRY,
    inked('M16 11C9 7 4 12 5 18q3-1 4 2t4-1 4 2 4-2 6-1c1-6-4-11-11-7', SUN[1], 0.6) + line('M8.5 14l3-2', PAPER),
  ),
  iron_ingot: ingot(IRON),
  gold_ingot: ingot(SUN),
  diamond: moved('translate(16 15) scale(2.1)', gem(0.7)),
  bow:
    line('M6 5 27 26', INK, 1) +
    rod('M6 5Q30 2 27 26', SOIL[1], 2.4) +
    rod('M9 23 22 10', SOIL[0], 0.8) +
    flame('translate(25 7) rotate(45) scale(.7)'),
};

/** An item in a 32 px box. A block is its own drawing with an outline, and a tool its kind's in its material's hue. */
function itemDrawing(item: ItemId): string {
  const { tool, block } = ITEMS[item];
  if (tool) return moved('rotate(45 16 16)', TOOL_DRAWINGS[tool.kind](HUES[tool.material]));
  if (!block || block === 'air') return DRAWINGS[item as Loose];
  const frame = slab(0, 0, 32, 32, 4);
  return moved('translate(4 4) scale(.75)', clipped(frame, BLOCK_DRAWINGS[block][0]) + line(frame, INK, 2));
}

export const ITEM_PICTURES = Object.fromEntries(
  ITEM_IDS.map((item) => [item, sketch(itemDrawing(item), 32, 32, 1)]),
) as Readonly<Record<ItemId, Drawing>>;

export const ICONS = {
  heart: sketch(
    inked('M16 9C9 0 0 8 4 17q4 7 12 12 8-5 12-12C32 8 23 0 16 9', BERRY[1], 2) +
      fill('M28 10c3 8-5 14-12 19 5-6 11-11 12-19', BERRY[2]) +
      line('M7 13q0-4 4-4', PAPER, 2),
  ),
  drumstick: sketch(
    inked(`M13 16l3 3-7 7-3-3Z${oval(5.5, 23.5, 2.8)}${oval(8.5, 26.5, 2.8)}`, PAPER, 2) +
      inked('M11 17C9 5 21 0 27 5s0 18-12 16Z', SUN[2], 2) +
      fill('M28 6c4 6-2 17-13 15 8-2 13-7 13-15', SOIL[2]) +
      line('M15 11q1-4 5-4', SUN[0], 2),
  ),
  flame: sketch(flame('translate(16 17) scale(1.8)')),
  pack: sketch(
    rod('M12 7q4-6 8 0', SOIL[2], 1.5) +
      inked(slab(5, 7, 22, 22, 6), SOIL[1], 2) +
      inked('M5 13q0-6 6-6h10q6 0 6 6-11 9-22 0', SOIL[2], 1) +
      inked(slab(14, 15, 4, 6, 1), SUN[1], 1),
  ),
};
