import type { BlockId } from './blocks.ts';
import type { ItemId } from './items.ts';

export interface Goal {
  readonly id: string;
  readonly title: string;
  readonly hint: string;
  /** It is reached by mining this block, or by making this item. */
  readonly mine?: BlockId;
  readonly make?: ItemId;
}

/** The way from bare hands to a diamond pickaxe. */
export const GOALS: readonly Goal[] = [
  { id: 'wood', mine: 'wood', title: 'Chop wood', hint: 'Keep hitting a trunk, then walk over what falls.' },
  {
    id: 'table',
    make: 'crafting_table',
    title: 'Craft a table',
    hint: 'Open your pack and lay four wood in a square.',
  },
  {
    id: 'wood_pickaxe',
    make: 'wood_pickaxe',
    title: 'Craft a pickaxe',
    hint: 'Make sticks, then place the table and use it.',
  },
  { id: 'stone', mine: 'stone', title: 'Mine stone', hint: 'Select the pickaxe and dig below the dirt.' },
  { id: 'stone_pickaxe', make: 'stone_pickaxe', title: 'Craft a stone pickaxe', hint: 'Three stone over two sticks.' },
  { id: 'furnace', make: 'furnace', title: 'Craft a furnace', hint: 'A ring of eight stone, on the table.' },
  {
    id: 'cook',
    make: 'cooked_apple',
    title: 'Cook an apple',
    hint: 'Apples hide in leaves. Cooked, they feed you three times as well.',
  },
  { id: 'iron_ore', mine: 'iron_ore', title: 'Mine iron ore', hint: 'Look in caves, and bring a stone pickaxe.' },
  { id: 'iron_ingot', make: 'iron_ingot', title: 'Smelt iron', hint: 'Put the ore over wood in the furnace.' },
  { id: 'iron_pickaxe', make: 'iron_pickaxe', title: 'Craft an iron pickaxe', hint: 'Three ingots over two sticks.' },
  { id: 'diamond_ore', mine: 'diamond_ore', title: 'Mine diamond ore', hint: 'It lies near the bottom of the world.' },
  {
    id: 'diamond_pickaxe',
    make: 'diamond_pickaxe',
    title: 'Craft a diamond pickaxe',
    hint: 'Smelt three diamonds first.',
  },
];
