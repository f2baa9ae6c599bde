import { parseJson } from '@skitter/engine/json';
import * as v from 'valibot';
import { inputCount, PANELS } from '../inventory/crafting.ts';
import { HOTBAR_SLOTS, PACK_SLOTS } from '../inventory/slots.ts';
import { MAX_ARROWS, MAX_DROPS, MAX_MOBS, MAX_VITAL, TILE, WORLD_LIMITS } from '../limits.ts';
import { BLOCK_IDS } from '../tables/blocks.ts';
import { GOALS } from '../tables/goals.ts';
import { idsOf } from '../tables/ids.ts';
import { ITEM_IDS, ITEMS, stackSize } from '../tables/items.ts';
import { SPECIES_IDS } from '../tables/species.ts';
import { isRow } from './run-lengths.ts';

export const SAVE_FORMAT = 'skitter-ninedraft';
export const SAVE_VERSION = 1;
/** The longest text that `readSave` takes. The largest world with no two neighbours alike is half of it. */
export const MAX_SAVE_CHARACTERS = 10_000_000;

/** The highest speed in a save, in pixels per second, and its most leaves that wait to grow back. */
export const MAX_SPEED = 10_000;
export const MAX_REGROWTH = 100_000;

const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const whole = (min: number, max: number) => v.pipe(between(min, max), v.integer());
const list = <S extends v.GenericSchema>(entry: S, max: number) => v.pipe(v.array(entry), v.maxLength(max));
const id = <Id extends string>(ids: readonly Id[], what: string) =>
  v.picklist(ids, ({ received }) => `${received.slice(0, 40)} is not a known ${what}`);

const { columns, rows } = WORLD_LIMITS;
const ticks = whole(0, 0xffffffff);
const speed = between(-MAX_SPEED, MAX_SPEED);
const point = { x: between(0, columns.max * TILE), y: between(0, rows.max * TILE) };
const body = { ...point, vx: speed, vy: speed };
const cell = { column: whole(0, columns.max - 1), row: whole(0, rows.max - 1) };
const stack = v.pipe(
  v.object({ item: id(ITEM_IDS, 'item'), count: whole(1, 0xffffffff), durability: v.optional(whole(0, 0xffff)) }),
  v.check(({ item, durability }) => {
    const full = ITEMS[item].durability;
    return durability === undefined ? !full : !!full && durability <= full;
  }, 'the durability does not suit the item'),
);
const slot = v.pipe(
  stack,
  v.check(({ item, count }) => count <= stackSize(item), 'the stack is too large'),
);

const schema = v.object({
  format: v.literal(SAVE_FORMAT),
  version: v.literal(SAVE_VERSION),
  columns: whole(columns.min, columns.max),
  rows: whole(rows.min, rows.max),
  /** What the world grew from. JSON reads 1e999 as Infinity, and would write that back as null. */
  seed: v.pipe(v.number(), v.finite('the number is too large')),
  /** The deadlines below are on this clock. */
  playedTicks: ticks,
  random: v.pipe(v.array(whole(-0x80000000, 0x7fffffff)), v.length(4)),
  health: between(0, MAX_VITAL),
  food: between(0, MAX_VITAL),
  slots: v.array(v.nullable(slot)),
  selected: v.nullable(whole(0, HOTBAR_SLOTS - 1)),
  panel: v.nullable(id(idsOf(PANELS), 'panel')),
  crack: v.nullable(v.object({ ...cell, progress: between(0, 1) })),
  regrowth: list(v.object({ ...cell, dueAt: ticks }), MAX_REGROWTH),
  achieved: list(
    id(
      GOALS.map((goal) => goal.id),
      'goal',
    ),
    GOALS.length,
  ),
  home: v.object(point),
  player: v.object({ ...body, facing: v.picklist([-1, 1]) }),
  mobs: list(
    v.object({
      species: id(SPECIES_IDS, 'mob'),
      ...body,
      health: between(0, 1000),
      wishX: speed,
      wishY: speed,
      thinkAt: ticks,
      readyAt: ticks,
    }),
    MAX_MOBS,
  ),
  drops: list(v.object({ stack, ...body, readyAt: ticks }), MAX_DROPS),
  arrows: list(v.object(body), MAX_ARROWS),
  /** The block that each letter in `blocks` stands for, from A on. */
  palette: list(id(BLOCK_IDS, 'block'), 256),
  /** Rows of runs, from the top. In `placed`, A is natural and B is placed. */
  blocks: v.array(v.string()),
  placed: v.array(v.string()),
  surface: list(whole(0, 255), columns.max),
});

/** A whole game as plain data. Pass it to a simulation as the option `save`. */
export type Save = v.InferOutput<typeof schema>;

/** Finds where parts that are each well formed disagree. */
function contradiction(save: Save): string | undefined {
  if (save.slots.length !== PACK_SLOTS + inputCount(save.panel)) return 'slots: there are too many or too few';
  for (const [layer, values] of [
    ['blocks', save.palette.length],
    ['placed', 2],
  ] as const) {
    if (save[layer].length !== save.rows) return `${layer}: there are ${save[layer].length} rows, not ${save.rows}`;
    const bad = save[layer].findIndex((row) => !isRow(row, save.columns, values));
    if (bad >= 0) return `${layer}.${bad}: this is not a row of ${save.columns} known cells`;
  }
  if (save.surface.length !== save.columns) return 'surface: it is not as wide as the world';
  const places = [save.home, save.player, ...save.mobs, ...save.drops, ...save.arrows];
  if (places.some(({ x, y }) => x > save.columns * TILE || y > save.rows * TILE))
    return 'something lies outside the world';
  return undefined;
}

const damaged = (cause: string): Error => new Error(`This save is damaged (${cause}).`);

/** Gives a copy of data that is a sound save, and otherwise throws with the cause. */
export function checkSave(data: unknown): Save {
  if (!v.is(v.object({ format: v.literal(SAVE_FORMAT) }), data)) throw new Error('This is not a Ninedraft save.');
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(SAVE_VERSION)) }), data)) {
    throw new Error(
      `This save is version ${data.version}, from a newer Ninedraft. This one reads version ${SAVE_VERSION}.`,
    );
  }
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (!success) throw damaged(`${v.getDotPath(issues[0])}: ${issues[0].message.slice(0, 120)}`);
  const cause = contradiction(output);
  if (cause) throw damaged(cause);
  return output;
}

/** Reads a save's text. It throws a message for the player if that is damaged, foreign, newer or too large. */
export function readSave(text: string): Save {
  if (text.length > MAX_SAVE_CHARACTERS)
    throw new Error(`This file is too large: a save is at most ${MAX_SAVE_CHARACTERS / 1e6} MB.`);
  let data: unknown;
  try {
    data = parseJson(text);
  } catch (error) {
    if (text.includes(SAVE_FORMAT)) throw damaged(`it is cut short or ${(error as Error).message}`);
  }
  return checkSave(data);
}
