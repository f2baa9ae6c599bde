// Pure, like slots.ts.
import { type ItemId, stackSize } from '../tables/items.ts';
import { FUELS, RECIPES, type Recipe, SMELTING } from '../tables/recipes.ts';
import {
  emptySlots,
  move,
  PACK_SLOTS,
  returnInputs,
  type Slots,
  type Stack,
  stackOf,
  store,
  takeOne,
} from './slots.ts';

/** The shape of each panel's inputs. The furnace has the item above the fuel. */
export const PANELS = {
  pack: { name: 'Pack', columns: 2, rows: 2 },
  table: { name: 'Crafting table', columns: 3, rows: 3 },
  furnace: { name: 'Furnace', columns: 1, rows: 2 },
} as const;
export type PanelId = keyof typeof PANELS;

export const inputCount = (panel: PanelId | null): number => (panel ? PANELS[panel].columns * PANELS[panel].rows : 0);

const FURNACE_RECIPES: readonly Recipe[] = SMELTING.flatMap(({ input, output }) =>
  FUELS.map((fuel) => ({ output, count: 1, rows: [[input], [fuel]] })),
);

const recipesOf = (panel: PanelId): readonly Recipe[] => (panel === 'furnace' ? FURNACE_RECIPES : RECIPES);

/** Describes a pattern in a way that does not change when it is shifted. */
function signature(rows: Recipe['rows']): string {
  const cells = rows.flatMap((items, row) => items.flatMap((item, column) => (item ? [{ item, column, row }] : [])));
  return cells.map(({ item, column, row }) => `${item} ${column - cells[0].column} ${row - cells[0].row}`).join();
}

/** What the open panel's inputs would make, by crafting or smelting. */
export function preview(slots: Slots, panel: PanelId): Stack | null {
  const { columns, rows } = PANELS[panel];
  const items = slots.slice(PACK_SLOTS).map((stack) => stack?.item ?? null);
  const grid = Array.from({ length: rows }, (_, row) => items.slice(row * columns, (row + 1) * columns));
  const laid = [signature(grid), signature(grid.map((row) => row.toReversed()))];
  const recipe = recipesOf(panel).find((candidate) => laid.includes(signature(candidate.rows)));
  return recipe ? stackOf(recipe.output, recipe.count) : null;
}

/** Uses one of each input and stores the output; null if they make nothing or it has no room. */
export function make(slots: Slots, panel: PanelId): Slots | null {
  const output = preview(slots, panel);
  if (!output) return null;
  let used = slots;
  for (let slot = PACK_SLOTS; slot < slots.length; slot++) used = takeOne(used, slot);
  const stored = store(used, output);
  return stored.left ? null : stored.slots;
}

const fits = ({ rows }: Recipe, panel: PanelId): boolean =>
  rows.length <= PANELS[panel].rows && rows[0].length <= PANELS[panel].columns;

/** Moves one more set of a recipe's ingredients from the pack to the inputs. */
function lay(slots: Slots, panel: PanelId, recipe: Recipe): Slots | null {
  let next: Slots | null = fits(recipe, panel) ? slots : null;
  for (const [row, items] of recipe.rows.entries()) {
    for (const [column, item] of items.entries()) {
      if (!item || !next) continue;
      const from: number = next.findLastIndex((stack, slot) => slot < PACK_SLOTS && stack?.item === item);
      next = move(next, from, PACK_SLOTS + row * PANELS[panel].columns + column, 'one');
    }
  }
  return next;
}

/** Returns the inputs to the pack, and lays out the recipe for `output`: once, or as often as the pack allows. */
export function fill(slots: Slots, panel: PanelId, output: ItemId, all = false): Slots | null {
  const { slots: pack, spilled } = returnInputs(slots);
  if (spilled.length > 0) return null;
  for (const recipe of recipesOf(panel)) {
    let laid = recipe.output === output && lay([...pack, ...emptySlots(inputCount(panel))], panel, recipe);
    if (!laid) continue;
    for (let sets = 1; all && sets < stackSize(output); sets++) laid = lay(laid, panel, recipe) ?? laid;
    return laid;
  }
  return null;
}

export interface BookEntry extends Recipe {
  /** Whether it fits this panel; if not, it needs a crafting table. */
  readonly fits: boolean;
  /** Whether the command `fill` would lay it out now. */
  readonly canMake: boolean;
}

/** One entry for each thing that a panel's recipe book lists. `state.slots` is replaced on change, so it is a cache key. */
export const recipeBook = (slots: Slots, panel: PanelId): BookEntry[] =>
  recipesOf(panel)
    .filter((recipe, index, all) => all.findIndex(({ output }) => output === recipe.output) === index)
    .map((recipe) => ({ ...recipe, fits: fits(recipe, panel), canMake: fill(slots, panel, recipe.output) !== null }));
