import { BLOCK_IDS, BLOCKS, type BlockId } from './blocks.ts';
import { idsOf } from './ids.ts';
import { MATERIALS, TOOLS, type Tool, type ToolId } from './tools.ts';

export interface Item {
  readonly name: string;
  /** The most that a slot holds. Default 64. */
  readonly stackSize?: number;
  /** The block that it places. */
  readonly block?: BlockId;
  /** The strength of a food. */
  readonly food?: number;
  readonly tool?: Tool;
  /** A new tool's durability. */
  readonly durability?: number;
}

const others = {
  stick: { name: 'Stick' },
  apple: { name: 'Apple', food: 2 },
  cooked_apple: { name: 'Cooked apple', food: 6 },
  honey_apple: { name: 'Honey apple', food: 10 },
  iron_ingot: { name: 'Iron ingot' },
  gold_ingot: { name: 'Gold ingot' },
  diamond: { name: 'Diamond' },
  bow: { name: 'Flaming bow', stackSize: 1 },
} satisfies Record<string, Item>;

export type ItemId = Exclude<BlockId, 'air' | 'leaves'> | keyof typeof others | ToolId;

/** Every block that can be carried, every tool, and the items above. */
export const ITEMS: Readonly<Record<ItemId, Item>> = Object.fromEntries([
  ...BLOCK_IDS.filter((id) => id !== 'air' && id !== 'leaves').map((id) => [id, { name: BLOCKS[id].name, block: id }]),
  ...Object.entries(others),
  ...TOOLS.map((tool) => {
    const { name, durability } = MATERIALS[tool.material];
    return [tool.id, { name: `${name} ${tool.kind}`, stackSize: 1, tool, durability }];
  }),
]);
export const ITEM_IDS: readonly ItemId[] = idsOf(ITEMS);

export const stackSize = (item: ItemId): number => ITEMS[item].stackSize ?? 64;
