import type { ItemId } from './items.ts';
import { MATERIALS, TOOL_PATTERNS, TOOLS } from './tools.ts';

export interface Recipe {
  /** Also the recipe's id. */
  readonly output: ItemId;
  readonly count: number;
  /** Top to bottom; null is an empty cell. */
  readonly rows: readonly (readonly (ItemId | null)[])[];
}

const recipe = (output: ItemId, count: number, pattern: string, key: Record<string, ItemId>): Recipe => ({
  output,
  count,
  rows: pattern.split('/').map((row) => [...row].map((letter) => key[letter] ?? null)),
});

export const RECIPES: readonly Recipe[] = [
  recipe('stick', 4, 'W/W', { W: 'wood' }),
  recipe('crafting_table', 1, 'WW/WW', { W: 'wood' }),
  recipe('bricks', 4, 'SS/SS', { S: 'stone' }),
  recipe('bow', 1, 'kw/kw', { k: 'stick', w: 'wool' }),
  recipe('honey_apple', 1, 'h/a', { h: 'honey', a: 'apple' }),
  recipe('furnace', 1, 'SSS/S.S/SSS', { S: 'stone' }),
  ...TOOLS.map(({ id, kind, material }) =>
    recipe(id, 1, TOOL_PATTERNS[kind], { M: MATERIALS[material].ingredient, k: 'stick' }),
  ),
];

/** Each turns one input and one of any fuel into one output. */
export const SMELTING: readonly { readonly input: ItemId; readonly output: ItemId }[] = [
  { input: 'apple', output: 'cooked_apple' },
  { input: 'iron_ore', output: 'iron_ingot' },
  { input: 'gold_ore', output: 'gold_ingot' },
  { input: 'diamond_ore', output: 'diamond' },
  { input: 'dirt', output: 'terracotta' },
];

export const FUELS: readonly ItemId[] = ['wood', 'stick'];
