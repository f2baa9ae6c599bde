import { idsOf } from './ids.ts';
import { MATERIALS, type Material, type Tool, type ToolKind } from './tools.ts';

export interface Block {
  readonly name: string;
  /** The right tool, and the seconds of mining by hand and with that tool. Without it, one hit breaks the block. */
  readonly hardness?: { readonly tool: ToolKind } & Readonly<Record<Material | 'hand', number>>;
  /** Multiplies those seconds. */
  readonly toughness?: number;
  /** How many a natural one drops. Default 1, as for every placed block. */
  readonly naturalDrops?: number;
  /** It drops only to the right tool, of this tier or better. */
  readonly tier?: number;
  /** It drops nothing to a wrong tool, though it does to hands. */
  readonly delicate?: boolean;
  /** What using it opens. */
  readonly opens?: 'table' | 'furnace';
}

const SOFT = { tool: 'shovel', hand: 0.75, wood: 0.4, stone: 0.2, iron: 0.15, diamond: 0.1, gold: 0.1 } as const;
const WOODY = { tool: 'axe', hand: 3, wood: 1.5, stone: 0.75, iron: 0.5, diamond: 0.4, gold: 0.25 } as const;
const ROCKY = { tool: 'pickaxe', hand: 7.5, wood: 1.15, stone: 0.6, iron: 0.4, diamond: 0.3, gold: 0.2 } as const;

const table = {
  air: { name: 'Air' },
  dirt: { name: 'Dirt', hardness: SOFT, naturalDrops: 5 },
  stone: { name: 'Stone', hardness: ROCKY, naturalDrops: 5, tier: 1 },
  wood: { name: 'Wood', hardness: WOODY, naturalDrops: 5 },
  leaves: { name: 'Leaves' },
  iron_ore: { name: 'Iron ore', hardness: ROCKY, toughness: 3, tier: 2 },
  gold_ore: { name: 'Gold ore', hardness: ROCKY, toughness: 3, tier: 3 },
  diamond_ore: { name: 'Diamond ore', hardness: ROCKY, toughness: 3, tier: 3 },
  crafting_table: { name: 'Crafting table', hardness: WOODY, delicate: true, opens: 'table' },
  furnace: { name: 'Furnace', hardness: ROCKY, tier: 1, opens: 'furnace' },
  hive: { name: 'Hive', hardness: WOODY },
  honey: { name: 'Honey' },
  wool: { name: 'Wool' },
  bricks: { name: 'Stone bricks', hardness: ROCKY, tier: 1 },
  terracotta: { name: 'Terracotta', hardness: ROCKY, tier: 1 },
} satisfies Record<string, Block>;

export type BlockId = keyof typeof table;
export const BLOCKS: Readonly<Record<BlockId, Block>> = table;
/** The block of each tile number in `grids.blocks`. */
export const BLOCK_IDS: readonly BlockId[] = idsOf(BLOCKS);
export const tileOf = (block: BlockId): number => BLOCK_IDS.indexOf(block);

/** How long a block takes with a working tool, or with hands. */
export function miningSeconds(block: BlockId, tool: Tool | undefined): number {
  const { hardness, toughness = 1 } = BLOCKS[block];
  return hardness ? hardness[tool?.kind === hardness.tool ? tool.material : 'hand'] * toughness : 0;
}

/** Whether a block drops anything to a working tool, or to hands. */
export function yieldsTo(block: BlockId, tool: Tool | undefined): boolean {
  const { hardness, tier = 0, delicate } = BLOCKS[block];
  if (tool && tool.kind === hardness?.tool) return MATERIALS[tool.material].tier >= tier;
  return tier === 0 && !(delicate && tool);
}
