import { createGrid, defineGame, type Grid, type TypesOf, type World } from '@skitter/engine';
import { COMPONENTS } from './components.ts';
import type { PanelId } from './inventory/crafting.ts';
import { type Amount, emptySlots, HOTBAR_SLOTS, PACK_SLOTS, type Slots, stackOf } from './inventory/slots.ts';
import { MAX_VITAL, TILE, WORLD_LIMITS } from './limits.ts';
import { checkSave, type Save } from './save/format.ts';
import type { BlockId } from './tables/blocks.ts';
import type { ItemId } from './tables/items.ts';
import type { SpeciesId } from './tables/species.ts';

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** The actions that select each hotbar slot, left to right, named after their keys. */
export const SLOT_ACTIONS = [
  'slot1',
  'slot2',
  'slot3',
  'slot4',
  'slot5',
  'slot6',
  'slot7',
  'slot8',
  'slot9',
  'slot0',
] as const;

const STARTING_SLOTS: Slots = emptySlots(PACK_SLOTS)
  .toSpliced(0, 2, stackOf('dirt', 20), stackOf('apple', 4))
  .toSpliced(HOTBAR_SLOTS, 3, stackOf('wood', 10), stackOf('dirt', 10), stackOf('bow'));

function createGrids(size: { columns: number; rows: number }): Record<'blocks' | 'placed' | 'surface', Grid> {
  for (const side of ['columns', 'rows'] as const) {
    const { min, max } = WORLD_LIMITS[side];
    if (!(size[side] >= min && size[side] <= max))
      throw new RangeError(`A world has ${min} to ${max} ${side}, not ${size[side]}.`);
  }
  const shape = { columns: size.columns, rows: size.rows, tileSize: TILE };
  return { blocks: createGrid(shape), placed: createGrid(shape), surface: createGrid({ ...shape, rows: 1 }) };
}

const at = { x: 0, y: 0 };
const block = 'dirt' as BlockId;
const item = 'dirt' as ItemId;
const species = 'bird' as SpeciesId;
const panel = 'pack' as PanelId;

export const declaration = defineGame({
  id: 'ninedraft',
  size: { width: 1280, height: 720 },
  capacity: 2048,
  components: COMPONENTS,
  modes: ['title', 'playing', 'panel', 'dead'],
  pausedModes: ['title', 'panel', 'dead'],
  actions: [
    'start',
    'left',
    'right',
    'jump',
    'dive',
    'attack',
    'use',
    'inventory',
    'nextSlot',
    'previousSlot',
    ...SLOT_ACTIONS,
  ],
  axes: ['walk'],
  /** A save brings its own size. */
  options: { columns: 256, rows: 64, save: null as Save | null },
  /**
   * `blocks` holds indexes of `BLOCK_IDS`; `placed` is 1 where the player put the block; `surface` is a single row,
   * which holds the row where the ground began in each column before anything was dug.
   */
  grids: (options) => createGrids(options.save === null ? options : checkSave(options.save)),
  state: () => ({
    /** `world.clock`, which stands still outside play. */
    playedTicks: 0,
    health: MAX_VITAL,
    food: MAX_VITAL,
    /** Replaced, never edited, when anything in it changes. */
    slots: STARTING_SLOTS,
    /** A hotbar slot. */
    selected: null as number | null,
    panel: null as PanelId | null,
    /** The block being mined, with its progress from 0 to 1. */
    crack: null as (Cell & { progress: number }) | null,
    /** Leaves that will grow back, soonest first. */
    regrowth: [] as (Cell & { dueAt: number })[],
    /** The ids of the goals reached. */
    achieved: [] as string[],
    /** Where the player starts, and starts again. */
    home: at,
  }),
  commands: {
    select: { slot: 0 },
    move: { from: 0, to: 0, amount: 'all' as Amount },
    swap: { from: 0, to: 0 },
    /** Throws a stack out into the world. */
    toss: { slot: 0 },
    /** `all` asks for as many as possible, here and below. */
    fill: { recipe: item, all: false },
    craft: { all: false },
    smelt: { all: false },
    close: {},
  },
  events: {
    jumped: at,
    landed: at,
    stepped: at,
    swung: at,
    blockHit: { block, ...at },
    blockMined: { block, dropped: true as boolean, ...at },
    blockPlaced: { block, ...at },
    blockBurned: { block, ...at },
    leavesGrew: at,
    toolDepleted: { item },
    pickedUp: { item, count: 0, ...at },
    ate: { item, ...at },
    playerHurt: { damage: 0, ...at },
    died: at,
    mobHit: { species, damage: 0, ...at },
    mobKilled: { species, ...at },
    beesReleased: at,
    arrowFired: at,
    arrowLanded: at,
    slotSelected: {},
    panelOpened: { panel },
    panelClosed: {},
    itemsMoved: {},
    made: { item, count: 0, panel },
    refused: { reason: '' as 'range' | 'occupied' | 'full' | 'command' },
    goalReached: { goal: '' },
  },
  sounds: [
    'jump',
    'land',
    'step',
    'swing',
    'hitDirt',
    'hitWood',
    'hitStone',
    'break',
    'place',
    'burn',
    'toolBreak',
    'pickup',
    'eat',
    'hurt',
    'death',
    'sheep',
    'bird',
    'bee',
    'bow',
    'arrowHit',
    'click',
    'open',
    'close',
    'craft',
    'smelt',
    'refuse',
    'goal',
    'theme',
    'depths',
  ],
});

export type Ninedraft = TypesOf<typeof declaration>;
export type NinedraftWorld = World<Ninedraft>;
